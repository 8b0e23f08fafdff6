#include "playtest/moment.h"

#include "world/forces.h"
#include "world/things.h"
#include "world/triggers.h"

#include <cmath>

namespace sw::playtest {
namespace {

using world::Force;

/// What goes farther than this in a tic has jumped there.
constexpr float kLongestGlide = 64;

float glide(world::Fixed from, world::Fixed to, float part) {
    const float way = world::toFloat(to) - world::toFloat(from);
    return world::toFloat(to) - (std::abs(way) > kLongestGlide ? 0 : way * (1 - part));
}

Vec2 glide(world::Vector from, world::Vector to, float part) {
    return {glide(from.x, to.x, part), glide(from.y, to.y, part)};
}

ThingLook lookBetween(const world::Body& from, const world::Body& to, float part) {
    const auto turn = static_cast<float>(static_cast<std::int32_t>(to.angle - from.angle));
    const world::Angle angle = to.angle - static_cast<world::Angle>(static_cast<std::int64_t>(turn * (1 - part)));
    return {glide(from.place, to.place, part), glide(from.z, to.z, part), world::toDegrees(angle)};
}

} // namespace

float Moment::partFor(const world::Body& body) const {
    return body.teleportedAt == tic() ? 1 : part_;
}

Vec2 Moment::shiftOf(Force::Kind kind, world::Index target) const {
    if (after_.map.facts().forces == 0)
        return {};
    return glide(world::shiftOf(before_, kind, target), world::shiftOf(after_, kind, target), part_);
}

std::optional<PlayerLook> Moment::player() const {
    const world::Body* body = after_.playerBody();
    if (!body)
        return std::nullopt;
    const ThingLook look = lookBetween(*before_.playerBody(), *body, partFor(*body));
    // The eyes are placed before the floors move. Keeping them to the feet stops a lift from shaking under them.
    const float eyes = glide(before_.player.eyesAboveFeet, after_.player.eyesAboveFeet, partFor(*body));
    return PlayerLook{look.position, look.z, look.z + eyes, look.angle};
}

SectorLook Moment::sector(SectorId id) const {
    const world::ChangedSector now = after_.sector(id.value);
    const world::Heights earlier = before_.heights(id.value);
    const auto orOwn = [&](world::Index other) {
        return scene().level().sectors().contains({other}) ? SectorId{other} : id;
    };
    return {.floor = glide(earlier.floor, now.heights.floor, part_),
            .ceiling = glide(earlier.ceiling, now.heights.ceiling, part_),
            .light = now.light,
            .floorFlatOf = orOwn(now.floorFlatOf),
            .ceilingFlatOf = orOwn(now.ceilingFlatOf),
            .floorShift = shiftOf(Force::Kind::ScrollFloor, id.value),
            .ceilingShift = shiftOf(Force::Kind::ScrollCeiling, id.value)};
}

WallLook Moment::wall(LineId id) const {
    return {world::switchedAt(after_, after_.map.line(id.value)), shiftOf(Force::Kind::ScrollWall, id.value)};
}

std::optional<ThingLook> Moment::thing(ThingId id) const {
    const auto bodyIn = [&](const world::State& state) {
        return world::bodyOf(state, {.thing = id.value, .body = world::findBody(state, id.value)});
    };
    if (after_.summary.scope == Scope::Looks) {
        const world::Body placed = world::restingBody(after_, id.value);
        return lookBetween(placed, placed, 1);
    }
    const world::Body* loose = world::findBody(after_, id.value);
    if (after_.fates[id.value] == world::Fate::Gone || (loose && loose == after_.playerBody()))
        return std::nullopt;
    const world::Body now = bodyIn(after_);
    return lookBetween(bodyIn(before_), now, partFor(now));
}

std::vector<ThingId> Moment::looseThings() const {
    std::vector<ThingId> things;
    for (const world::Body& body : after_.bodies)
        if (!body.gone && &body != after_.playerBody())
            things.push_back({body.thing});
    std::ranges::sort(things);
    return things;
}

} // namespace sw::playtest
