#include "edit/planes.h"

#include "edit/facets.h"
#include "edit/properties.h"
#include "level/sort_unique.h"

#include <climits>

namespace sw::edit {
namespace {

/// Each list is in order.
struct MovedPlanes {
    std::vector<SectorId> floors;
    std::vector<SectorId> ceilings;
};

Result<MovedPlanes> planesOf(const SectorLevel& level, std::span<const scene::Facet> facets) {
    MovedPlanes planes;
    for (const scene::Facet& facet : facets)
        if (const std::optional<scene::Facet> plane = planeOf(level, facet))
            (plane->part == scene::Part::Floor ? planes.floors : planes.ceilings).push_back({plane->sector});
    if (planes.floors.empty() && planes.ceilings.empty())
        return refused("a middle wall has no height of its own");
    sortUnique(planes.floors);
    sortUnique(planes.ceilings);
    return planes;
}

Result<SectorLevel> movedToNeighbour(const SectorLevel& level, const std::vector<SectorId>& sectors, scene::Part part,
                                     bool up) {
    if (sectors.empty())
        return level;
    const bool floors = part == scene::Part::Floor;
    // Heights count in the direction of the move.
    const int sign = up ? 1 : -1;
    const auto along = [&](SectorId sector, scene::Part plane) {
        return sign * heightOf(level, {plane, sector.value});
    };
    int foremost = INT_MIN;
    int next = INT_MAX;
    for (const SectorId sector : sectors) {
        foremost = std::max(foremost, along(sector, part));
        if (floors == up)
            next = std::min(next, along(sector, floors ? scene::Part::Ceiling : scene::Part::Floor));
    }
    for (const SectorId sector : sectors)
        for (const HalfEdge edge : level.edgesOf(sector))
            if (const SectorId other = level.sectorOf(edge.twin()); other && along(other, part) > foremost)
                next = std::min(next, along(other, part));
    if (next == INT_MAX || next <= foremost)
        return refused("there is no {} {} to go to", up ? "higher" : "lower", floors ? "floor" : "ceiling");
    SectorChange change;
    (floors ? change.floor : change.ceiling) = sign * next;
    return changeSectors(level, sectors, change);
}

} // namespace

std::optional<scene::Facet> planeOf(const SectorLevel& level, const scene::Facet& facet) {
    if (facet.isFlat())
        return facet;
    if (facet.part == scene::Part::Middle)
        return std::nullopt;
    return scene::Facet{facet.part == scene::Part::Lower ? scene::Part::Floor : scene::Part::Ceiling,
                        level.sectorOf(edgeOf(facet).twin()).value};
}

int heightOf(const SectorLevel& level, const scene::Facet& plane) {
    const Sector& sector = level.sectors()[{plane.sector}];
    return plane.part == scene::Part::Floor ? sector.floor : sector.ceiling;
}

Result<SectorLevel> raisePlanes(const SectorLevel& level, std::span<const scene::Facet> facets, int rise) {
    const Result<MovedPlanes> planes = planesOf(level, facets);
    if (!planes)
        return failure(planes);
    // The planes that lead go first, so that a sector which moves whole is never shut on the way.
    const auto moveFloors = [&](const SectorLevel& from) {
        return shiftSectors(from, planes->floors, {.floor = rise});
    };
    const auto moveCeilings = [&](const SectorLevel& from) {
        return shiftSectors(from, planes->ceilings, {.ceiling = rise});
    };
    return rise > 0 ? moveCeilings(level).and_then(moveFloors) : moveFloors(level).and_then(moveCeilings);
}

Result<SectorLevel> planesToNeighbour(const SectorLevel& level, std::span<const scene::Facet> facets, bool up) {
    const Result<MovedPlanes> planes = planesOf(level, facets);
    if (!planes)
        return failure(planes);
    return movedToNeighbour(level, planes->floors, scene::Part::Floor, up).and_then([&](const SectorLevel& next) {
        return movedToNeighbour(next, planes->ceilings, scene::Part::Ceiling, up);
    });
}

} // namespace sw::edit
