#include "world/collision.h"

namespace sw::world {
namespace {

/// A sliding player is kept this far off a wall, which is more than rounding can take back anywhere on the map.
constexpr float kSkin = 1.0F / 64;

} // namespace

Contact Contact::between(const scene::Line& line, Vec2 centre) {
    const Vec2 run = line.to - line.from;
    const Vec2 fromStart = centre - line.from;
    const Vec2 fromEnd = centre - line.to;
    const bool pastStart = dot(fromStart, run) < 0;
    if (pastStart || dot(fromEnd, run) > 0 || run == Vec2{}) {
        const Vec2 offset = pastStart ? fromStart : fromEnd;
        const float distance = length(offset);
        return {distance > 0 ? offset * (1 / distance) : Vec2{1, 0}, distance};
    }
    const Vec2 away = Vec2{-run.y, run.x} * ((scene::onLeft(line, centre) ? 1.0F : -1.0F) / length(run));
    return {away, __builtin_fabsf(dot(away, fromStart))};
}

// All of a line lies behind its nearest point, so a move that stops short of that point along `away` cannot pass
// through any of it.

Vec2 Contact::deflect(Vec2 move) const {
    const float least = std::min(kRadius + kSkin - distance, kSkin);
    return move + away * std::max(least - dot(away, move), 0.0F);
}

float Contact::allowedPart(Vec2 move) const {
    const float room = std::max(distance - kRadius, 0.0F);
    const float approach = -dot(away, move);
    return approach > room ? room / approach : 1;
}

bool canPass(const scene::Sector& from, const scene::Sector& into, float z) {
    const auto floor = static_cast<float>(into.floor);
    // A ceiling that an edit has already brought too low does not hold the player in.
    const bool cramped = from.ceiling - from.floor < doom::kPlayerHeight;
    return floor - z <= doom::kMaxStep &&
           static_cast<float>(into.ceiling) - std::max(floor, z) >= doom::kPlayerHeight &&
           (cramped || from.ceiling - into.floor >= doom::kPlayerHeight);
}

} // namespace sw::world
