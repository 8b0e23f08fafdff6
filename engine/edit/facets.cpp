#include "edit/facets.h"

#include "edit/properties.h"
#include "edit/settle.h"

#include <set>

namespace sw::edit {
namespace {

using scene::Facet;
using scene::Part;

Material Sector::* flatField(Part part) {
    return part == Part::Floor ? &Sector::floorMaterial : &Sector::ceilingMaterial;
}

Material Sidedef::* wallField(Part part) {
    if (part == Part::Middle)
        return &Sidedef::middle;
    return part == Part::Upper ? &Sidedef::upper : &Sidedef::lower;
}

std::pair<int, int> heightsOf(const SectorLevel& level, const Facet& facet) {
    const Sector& sector = level.sectors()[{facet.sector}];
    if (facet.isFlat())
        return {facet.part == Part::Floor ? sector.floor : sector.ceiling, 0};
    const WallSpan span = spanOf(level, facet);
    return {span.bottom, span.top};
}

std::vector<Facet> flatsNextTo(const SectorLevel& level, const Facet& flat) {
    std::vector<Facet> next;
    for (const HalfEdge edge : level.edgesOf({flat.sector}))
        if (const SectorId other = level.sectorOf(edge.twin()))
            next.push_back({flat.part, other.value});
    return next;
}

} // namespace

bool isGrate(const SectorLevel& level, const Facet& wall) {
    return wall.part == Part::Middle && level.sectorOf(edgeOf(wall).twin()) && materialOf(level, wall);
}

WallSpan spanOf(const SectorLevel& level, const Facet& wall) {
    const Sector& front = level.sectors()[{wall.sector}];
    const Sector* back = level.sectors().find(level.sectorOf(edgeOf(wall).twin()));
    if (!back)
        return {front.floor, front.ceiling};
    if (wall.part == Part::Middle)
        return {std::max(front.floor, back->floor), std::min(front.ceiling, back->ceiling)};
    if (wall.part == Part::Upper)
        return {std::max(back->ceiling, front.floor), front.ceiling};
    return {front.floor, std::min(back->floor, front.ceiling)};
}

std::vector<Facet> wallsNextTo(const SectorLevel& level, const Facet& wall) {
    std::vector<Facet> next;
    const Linedef& line = level.lines()[{wall.line}];
    for (const VertexId vertex : {line.from, line.to}) {
        const bool arrives = (vertex == line.to) != wall.back;
        for (const LineId id : level.linesAt(vertex)) {
            // The side that leaves the vertex where this one arrives, or the reverse, faces the same way.
            const HalfEdge edge{id, (level.lines()[id].from == vertex) != arrives};
            std::vector<Facet> walls = wallsOf(level, edge);
            if (const Facet grate{Part::Middle, level.sectorOf(edge).value, id.value, edge.back};
                isGrate(level, wall) && level.sidedef(edge) && isGrate(level, grate))
                walls.push_back(grate);
            for (const Facet& other : walls)
                if (other.line != wall.line && spanOf(level, other).overlaps(spanOf(level, wall)))
                    next.push_back(other);
        }
    }
    return next;
}

bool hasFacet(const SectorLevel& level, const Facet& facet) {
    if (facet.isFlat())
        return level.sectors().contains({facet.sector});
    const HalfEdge edge = edgeOf(facet);
    return level.lines().contains(edge.line) && level.sectorOf(edge) == SectorId{facet.sector} &&
           (level.sectorOf(edge.twin()) ? facet.part != Part::Middle || materialOf(level, facet)
                                        : facet.part == Part::Middle);
}

std::vector<Facet> wallsOf(const SectorLevel& level, HalfEdge edge) {
    std::vector<Facet> walls;
    const SectorId sector = level.sectorOf(edge);
    for (const Part part : {Part::Upper, Part::Middle, Part::Lower}) {
        const Facet wall{part, sector.value, edge.line.value, edge.back};
        const bool masked = part == Part::Middle && level.sectorOf(edge.twin());
        if (sector && !masked && hasFacet(level, wall) && spanOf(level, wall).height() > 0)
            walls.push_back(wall);
    }
    return walls;
}

Material materialOf(const SectorLevel& level, const Facet& facet) {
    return facet.isFlat() ? level.sectors()[{facet.sector}].*flatField(facet.part)
                          : level.sidedef(edgeOf(facet))->*wallField(facet.part);
}

std::vector<Facet> floodFrom(const SectorLevel& level, const Facet& start, InCommon inCommon) {
    const auto isAlike = [&](const Facet& other) {
        if (inCommon == InCommon::Material)
            return materialOf(level, other) == materialOf(level, start);
        return heightsOf(level, other) == heightsOf(level, start);
    };
    std::vector<Facet> found{start};
    std::set<Facet, FacetOrder> seen{start};
    for (std::size_t index = 0; index < found.size(); ++index)
        for (const Facet& next : start.isFlat() ? flatsNextTo(level, found[index]) : wallsNextTo(level, found[index]))
            if (isAlike(next) && seen.insert(next).second)
                found.push_back(next);
    return found;
}

Result<SectorLevel> paintFacets(const SectorLevel& level, std::span<const Facet> facets, const Material& material) {
    if (!material && !std::ranges::all_of(facets, [&](const Facet& facet) { return isGrate(level, facet); }))
        return refused("floors, ceilings and walls need a material");
    Records records = level.records();
    for (const Facet& facet : facets) {
        if (materialOf(level, facet) == material)
            continue;
        if (facet.isFlat()) {
            records.sectors.modify({facet.sector}).*flatField(facet.part) = material;
            continue;
        }
        Sidedef side = records.sides[records.lines[{facet.line}].side(facet.back)];
        side.*wallField(facet.part) = material;
        putSidedef(level, records, edgeOf(facet), side);
    }
    return settle(level, std::move(records));
}

Result<SectorLevel> paintLines(const SectorLevel& level, std::span<const LineId> lines, const Material& material) {
    std::vector<HalfEdge> uppers;
    std::vector<HalfEdge> middles;
    std::vector<HalfEdge> lowers;
    for (const LineId line : lines)
        for (const HalfEdge edge : bothSidesOf(line)) {
            const Sector* here = level.sectors().find(level.sectorOf(edge));
            const Sector* beyond = level.sectors().find(level.sectorOf(edge.twin()));
            if (here && (!beyond || level.sidedef(edge)->middle))
                middles.push_back(edge);
            if (here && beyond && beyond->ceiling < here->ceiling)
                uppers.push_back(edge);
            if (here && beyond && beyond->floor > here->floor)
                lowers.push_back(edge);
        }
    if (uppers.empty() && middles.empty() && lowers.empty())
        return refused("the selected lines are openings, with no wall or step to paint");
    return changeSides(level, uppers, {.upper = material})
        .and_then([&](const SectorLevel& next) { return changeSides(next, middles, {.middle = material}); })
        .and_then([&](const SectorLevel& next) { return changeSides(next, lowers, {.lower = material}); });
}

Result<SectorLevel> shiftSectors(const SectorLevel& level, std::span<const SectorId> sectors, SectorShift shift) {
    Records records = level.records();
    for (const SectorId id : sectors) {
        Sector& sector = records.sectors.modify(id);
        const int floor = sector.floor + shift.floor;
        const int ceiling = sector.ceiling + shift.ceiling;
        if (!std::in_range<std::int16_t>(floor) || !std::in_range<std::int16_t>(ceiling))
            return refused("heights must be from {} to {}", INT16_MIN, INT16_MAX);
        if (ceiling - floor < std::min(0, sector.ceiling - sector.floor))
            return refused("the ceiling ({}) would be below the floor ({})", ceiling, floor);
        sector.floor = static_cast<std::int16_t>(floor);
        sector.ceiling = static_cast<std::int16_t>(ceiling);
        if (shift.light != 0)
            sector.light = static_cast<std::int16_t>(std::clamp(sector.light + shift.light, 0, 255));
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
