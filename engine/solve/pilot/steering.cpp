#include "solve/pilot/steering.h"

#include "solve/model/cells.h"

namespace sw::solve {
namespace {

/// A command's parts for each unit of speed that they add.
constexpr float kPartsInUnit = 32;
constexpr float kHardestPush = world::kRunForward / kPartsInUnit;
constexpr float kHardestSidestep = world::kRunSideways / kPartsInUnit;
/// How far to the left of the way one faces who runs forward and strafes to the right.
constexpr float kStrafeAngle = 38.66F;
/// In 256ths of a turn for each tic, so that a run can be watched.
constexpr int kQuickestTurn = 16;

std::int16_t turnTo(const world::Body& body, world::Angle angle, int most) {
    constexpr int kStepBits = 24;
    const int steps = static_cast<std::int32_t>(angle - body.angle + (1U << (kStepBits - 1))) >> kStepBits;
    return static_cast<std::int16_t>(std::clamp(steps, -most, most) * world::kDemoTurn);
}

world::Angle angleAlong(Vec2 way) {
    return world::angleOf(world::fromFloat(normalised(way) * 64));
}

Vec2 rightOf(Vec2 way) {
    return {way.y, -way.x};
}

world::Command pushWith(const world::Body& body, Vec2 push, std::int16_t turn) {
    const Vec2 ahead =
        world::toFloat(world::towards(body.angle + (static_cast<world::Angle>(turn) << 16), world::kOne));
    const float forward = dot(push, ahead);
    const float sideways = dot(push, rightOf(ahead));
    const float excess = std::max({1.0F, std::abs(forward) / kHardestPush, std::abs(sideways) / kHardestSidestep});
    const auto parts = [&](float part) { return static_cast<std::int8_t>(std::lround(part / excess * kPartsInUnit)); };
    return {.forward = parts(forward), .sideways = parts(sideways), .turn = turn};
}

} // namespace

world::Command steerAt(const world::Body& body, Vec2 velocity) {
    const Vec2 lack = velocity - world::toFloat(body.momentum);
    if (length(velocity) < 1)
        return pushWith(body, lack, 0);
    // To keep to the way comes before to gain speed on it.
    const Vec2 way = normalised(velocity);
    const bool strafes = length(velocity) > kRunSpeed + 1;
    const float hardest = strafes ? std::hypot(kHardestPush, kHardestSidestep) : kHardestPush;
    const Vec2 push = way * std::clamp(dot(lack, way), -hardest, hardest) +
                      rightOf(way) * std::clamp(dot(lack, rightOf(way)), -hardest, hardest);
    const world::Angle facing = angleAlong(way) + (strafes ? world::fromDegrees(kStrafeAngle) : 0);
    return pushWith(body, push, turnTo(body, facing, strafes ? INT8_MAX : kQuickestTurn));
}

world::Command steerTo(const world::Body& body, Vec2 place, float speed) {
    constexpr float kBraking = 2.2F; // Twice what the player sheds in a tic, with some to spare.
    constexpr float kLastPart = 0.6F;
    constexpr float kTooNearToTurn = 12;
    const Vec2 way = place - world::toFloat(body.place);
    const float left = length(way);
    const Vec2 velocity = normalised(way) * std::min({speed, std::sqrt(kBraking * left), kLastPart * left});
    if (left < kTooNearToTurn)
        return pushWith(body, velocity - world::toFloat(body.momentum), 0);
    return steerAt(body, velocity);
}

world::Command lookAt(const world::Body& body, Vec2 place) {
    return {.turn = turnTo(body, angleAlong(place - world::toFloat(body.place)), INT8_MAX + 1)};
}

float speedOf(const world::Body& body) {
    return length(world::toFloat(body.momentum));
}

bool isOnGround(const world::Body& body) {
    return body.z <= body.room.floor;
}

} // namespace sw::solve
