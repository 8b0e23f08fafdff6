#include "check/checks.h"
#include "check/standing.h"
#include "edit/properties.h"
#include "edit/remove.h"
#include "level/dolls.h"

namespace sw::check {
namespace {

/// How near a wall may come. A monster steps out of an overlap shorter than its stride, and the rest never move.
int clearanceOf(const SectorLevel& level, const Thing& thing) {
    constexpr int kStride = 8;
    const profile::ThingType* known = level.profile().things.find(thing.type);
    if (known && known->isStart)
        return known->radius;
    return known && known->isMonster ? known->radius - kStride : 0;
}

/// Anchors of polyobjects and the things that shape slopes belong on vertices and in the void, and a sound or a light
/// works from there. A thing that is in no skill never appears.
bool mayBeAnywhere(const SectorLevel& level, const Thing& thing) {
    const profile::ThingType* known = level.profile().things.find(thing.type);
    if (known && known->isStart)
        return false;
    if ((thing.flags & doom::kAllSkills) == 0)
        return true;
    return known && (known->isPolyobjectPart || known->slopes || (known->unseen && !known->isDestination));
}

std::optional<Fix> fixFor(const SectorLevel& level, ThingId id, bool outside) {
    const Thing& thing = level.things()[id];
    if (const auto place = freePlaceNear(level, thing.at, std::max(clearanceOf(level, thing), doom::kPlayerRadius)))
        return Fix{"Nudge free", [id, place](const SectorLevel& now) {
                       return edit::changeThings(now, std::array{id}, {.at = place});
                   }};
    if (!outside)
        return std::nullopt;
    return Fix{"Remove thing", [id](const SectorLevel& now) { return edit::deleteThings(now, std::array{id}); }};
}

} // namespace

void checkThings(const SectorLevel& level, Problems& problems) {
    const ThingId start = level.playerStart();
    for (const auto& [id, thing] : level.things()) {
        // A doll is wedged into its closet, or parked outside, on purpose.
        if (mayBeAnywhere(level, thing) || isDoll(thing, id, start))
            continue;
        const bool outside = !sectorHolding(level, thing.at);
        // A start in the void has a check of its own.
        if (outside ? id == start : !wallNear(level, thing.at, clearanceOf(level, thing)))
            continue;
        const std::string name = id == start
                                     ? "the player start"
                                     : fmt::format("thing {} (type {})", level.things().numberOf(id), thing.type);
        problems.push_back(
            {Severity::Warning, outside ? "thing-outside" : "thing-stuck",
             fmt::format("{} at {} is {}", name, sw::describe(thing.at), outside ? "in the void" : "stuck in a wall"),
             Box::around(thing.at), std::vector{id}, fixFor(level, id, outside)});
    }
}

} // namespace sw::check
