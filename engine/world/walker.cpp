#include "world/walker.h"

namespace sw::world::detail {
namespace {

constexpr float kGravity = 1225; ///< Doom's, in map units a second squared.
constexpr float kMapEdge = 32767;

float onMap(float units) {
    return std::clamp(units, -kMapEdge - 1, kMapEdge);
}

} // namespace

Vec2 steer(Walker& walker, const Input& input, float seconds) {
    if (input.turn != 0) {
        const float angle = walker.angle + input.turn * kTurnSpeed * seconds;
        walker.angle = angle - 360 * static_cast<float>(static_cast<int>(angle / 360) - (angle < 0 ? 1 : 0));
    }
    const Vec2 forward = heading(walker.angle);
    const Vec2 way = forward * input.forward + Vec2{forward.y, -forward.x} * input.strafe;
    if (way == Vec2{})
        return {};
    // Two keys are no faster than one, and no move need be longer than the map.
    const float pace = std::max(__builtin_fabsf(input.forward), __builtin_fabsf(input.strafe));
    return way * (std::min(pace * kWalkSpeed * seconds, 3 * kMapEdge) / length(way));
}

void climb(Walker& walker, float ground) {
    if (walker.z >= ground)
        return;
    walker.eyeLag = std::min<float>(walker.eyeLag + ground - walker.z, doom::kMaxStep);
    walker.z = ground;
}

void settle(Walker& walker, float ground, float seconds) {
    walker.z = std::max(walker.z - (walker.fallSpeed + kGravity * seconds / 2) * seconds, ground);
    walker.fallSpeed = walker.z > ground ? walker.fallSpeed + kGravity * seconds : 0;
    // Quick at first, and with a steady part so that it ends.
    walker.eyeLag = std::max(walker.eyeLag - (10 * walker.eyeLag + 30) * seconds, 0.0F);
}

Walker flown(Walker walker, Vec2 move, float rise) {
    return {{onMap(walker.position.x + move.x), onMap(walker.position.y + move.y)},
            onMap(walker.z - walker.eyeLag + rise),
            walker.angle,
            true};
}

} // namespace sw::world::detail
