#include "check/checks.h"
#include "check/standing.h"
#include "edit/properties.h"

namespace sw::check {
namespace {

/// Near the middle of the first sector that has room for the player, or else beside one of its lines.
Result<SectorLevel> withStart(const SectorLevel& level) {
    for (const auto& [id, sector] : level.sectors()) {
        if (sector.ceiling - sector.floor < doom::kPlayerHeight || level.edgesOf(id).empty())
            continue;
        for (const Box& area : {boxOf(level, id), level.segment(level.edgesOf(id).front()).box()})
            if (const auto place = freePlaceNear(level, area.centre(), doom::kPlayerRadius);
                place && level.sectorAt(*place) == id)
                return edit::placeThing(level, {.at = place});
    }
    return refused("no sector has room for the player");
}

} // namespace

void checkPlayerStart(const SectorLevel& level, Problems& problems) {
    const ThingId id = level.playerStart();
    const Thing* start = level.things().find(id);
    if (start && sectorHolding(level, start->at))
        return;
    if (start)
        problems.push_back(
            {Severity::Error, "start-outside",
             fmt::format("the player start at {} is in the void; move it into a room", sw::describe(start->at)),
             Box::around(start->at), std::vector{id}});
    else
        problems.push_back(
            {Severity::Error, "no-start", "there is no player start; place one (a thing of type 1) in a room"});
    if (!level.lines().empty())
        problems.back().fix = {"Place start", withStart};
}

} // namespace sw::check
