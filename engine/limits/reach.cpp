#include "limits/reach.h"

#include "level/links.h"
#include "limits/doors.h"

#include <utility>

namespace sw::limits {
namespace {

/// Marks `waiting`, and all to which `leads(edge, here, beyond)` shows a way from there.
template <class Leads>
void flood(const SectorLevel& level, std::vector<SectorId> waiting, std::vector<bool>& marks, const Leads& leads) {
    while (!waiting.empty()) {
        const SectorId here = waiting.back();
        waiting.pop_back();
        if (!here || marks[here.value])
            continue;
        marks[here.value] = true;
        for (const HalfEdge edge : level.edgesOf(here))
            if (const SectorId beyond = level.sectorOf(edge.twin()); beyond && leads(edge, here, beyond))
                waiting.push_back(beyond);
    }
}

/// By sector.
std::vector<bool> sectorsThatMayMove(const SectorLevel& level, const Links& links) {
    std::vector<SectorId> moved;
    std::vector<SectorId> firstSteps;
    for (const auto& [id, line] : level.lines()) {
        if (line.special == 0)
            continue;
        const std::vector<SectorId> targets = sectorsMovedBy(level, links, id);
        std::vector<SectorId>& list = actionOf(level, line).effect == rules::Effect::Stairs ? firstSteps : moved;
        list.insert(list.end(), targets.begin(), targets.end());
    }
    std::vector<bool> moves(level.sectors().idLimit());
    flood(level, std::move(firstSteps), moves, [&](HalfEdge edge, SectorId here, SectorId beyond) {
        return !edge.back && level.sectors()[here].floorMaterial == level.sectors()[beyond].floorMaterial;
    });
    for (const SectorId sector : moved)
        moves[sector.value] = true;
    // A boss's death or a script may move what has a tag.
    const bool scripted = hasScripts(level);
    for (const auto& [id, sector] : level.sectors()) {
        const bool bossMoves = std::ranges::count(level.profile().bossTags, sector.tag) > 0;
        const bool isTimed = level.profile().sectorTraits(sector.special).door != rules::TimedDoor::None;
        if (isTimed || (sector.tag != 0 && (scripted || bossMoves)))
            moves[id.value] = true;
    }
    return moves;
}

/// Where the line may take a player, if it is a teleport.
std::vector<Point> arrivalsOf(const SectorLevel& level, const Links& links, LineId line) {
    std::vector<Point> places;
    const rules::Action action = actionOf(level, level.lines()[line]);
    if (action.effect == rules::Effect::Teleport && action.byPlayer.any())
        for (const ThingId destination : links.destinationsOf(action))
            places.push_back(level.things()[destination].at);
    return places;
}

} // namespace

std::vector<bool> sectorsInReach(const SectorLevel& level) {
    const Thing* start = level.things().find(level.playerStart());
    std::vector<bool> reached(level.sectors().idLimit());
    if (!start || !level.sectorAt(start->at)) {
        reached.flip();
        return reached;
    }
    const Links links(level);
    const std::vector<bool> moves = sectorsThatMayMove(level, links);
    std::vector<SectorId> arrivals{level.sectorAt(start->at)};
    const auto leads = [&](HalfEdge edge, SectorId here, SectorId beyond) {
        const Linedef& line = level.lines()[edge.line];
        if ((line.flags & doom::kBlocking) != 0)
            return false;
        const Sector& from = level.sectors()[here];
        const Sector& to = level.sectors()[beyond];
        const bool fits = std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor) >= doom::kPlayerHeight;
        const bool climbs = to.floor - from.floor <= doom::kMaxStep;
        const bool isRoomy = to.ceiling - to.floor >= doom::kPlayerHeight;
        const bool passes = (fits && climbs) || moves[beyond.value] || (moves[here.value] && isRoomy);
        if (passes && line.special != 0)
            for (const Point place : arrivalsOf(level, links, edge.line))
                arrivals.push_back(level.sectorAt(place));
        return passes;
    };
    while (!arrivals.empty())
        flood(level, std::exchange(arrivals, {}), reached, leads);
    return reached;
}

} // namespace sw::limits
