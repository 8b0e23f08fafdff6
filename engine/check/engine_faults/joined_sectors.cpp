#include "check/engine_faults/joined_sectors.h"

#include "level/actions.h"

namespace sw::check {
namespace {

bool mayMoveInPlay(const SectorLevel& level, SectorId id) {
    const Sector& sector = level.sectors()[id];
    if (sector.tag != 0 || level.profile().sectorTraits(sector.special).door != rules::TimedDoor::None)
        return true;
    return std::ranges::any_of(level.edgesOf(id), [&](HalfEdge edge) {
        const Linedef& line = level.lines()[edge.line];
        return edge.back && line.special != 0 && actionOf(level, line).aim == rules::Aim::Behind;
    });
}

bool mayOpen(const SectorLevel& level, SectorId from, SectorId to) {
    const Sector& near = level.sectors()[from];
    const Sector& far = level.sectors()[to];
    return std::min(near.ceiling, far.ceiling) > std::max(near.floor, far.floor) || mayMoveInPlay(level, from) ||
           mayMoveInPlay(level, to);
}

} // namespace

std::vector<bool> sectorsJoinedToPlay(const SectorLevel& level) {
    std::vector<bool> joined(level.sectors().idLimit());
    std::vector<SectorId> open;
    const auto join = [&](SectorId sector) {
        if (sector && !joined[sector.value]) {
            joined[sector.value] = true;
            open.push_back(sector);
        }
    };
    const ThingId start = level.playerStart();
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (id == start || (type && (type->deathmatchOnly || type->isDestination)))
            join(level.sectorAt(thing.at));
    }
    while (!open.empty()) {
        const SectorId sector = open.back();
        open.pop_back();
        for (const HalfEdge edge : level.edgesOf(sector))
            if (const SectorId next = level.sectorOf(edge.twin());
                next && !joined[next.value] && mayOpen(level, sector, next))
                join(next);
    }
    return joined;
}

} // namespace sw::check
