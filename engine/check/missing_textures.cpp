#include "check/checks.h"
#include "check/routes.h"
#include "edit/settle.h"

namespace sw::check {
namespace {

/// The parts of a side that are in view as the level starts, and have no material.
struct BareParts {
    bool upper = false;
    bool middle = false;
    bool lower = false;
};

BareParts barePartsOf(const SectorLevel& level, HalfEdge edge) {
    const Sidedef* side = level.sidedef(edge);
    const Sector* own = side ? level.sectors().find(side->sector) : nullptr;
    if (!own || own->ceiling <= own->floor)
        return {};
    const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
    if (!other)
        return {.middle = !side->middle};
    const auto bothSky = [&](Material Sector::* part) { return (own->*part).isSky() && (other->*part).isSky(); };
    return {.upper = !side->upper && other->ceiling < own->ceiling && !bothSky(&Sector::ceilingMaterial),
            .lower = !side->lower && other->floor > own->floor && !bothSky(&Sector::floorMaterial)};
}

/// The sectors that the player walks in, and those that open onto them. Without routes, every sector.
std::vector<bool> sectorsInView(const SectorLevel& level, const Routes* routes) {
    std::vector<bool> seen(level.sectors().idLimit(), routes == nullptr);
    for (RegionId id = 0; routes && id < routes->regions().size(); ++id) {
        const Region& region = routes->regions()[id];
        if (!routes->walked(id) || !region.sector)
            continue;
        seen[region.sector.value] = true;
        const Sector& own = level.sectors()[region.sector];
        for (const Border& border : region.borders) {
            const SectorId beyond = border.edge.line ? level.sectorOf(border.edge.twin()) : SectorId{};
            if (const Sector* other = level.sectors().find(beyond);
                other && std::min(own.ceiling, other->ceiling) > std::max(own.floor, other->floor))
                seen[beyond.value] = true;
        }
    }
    return seen;
}

/// Doom floods a bare step with the flat beside it. Mappers make deep water and unseen platforms so, from a sector
/// that has no wall and no texture on any step around it.
bool isIllusion(const SectorLevel& level, SectorId sector) {
    const Sector& own = level.sectors()[sector];
    return std::ranges::all_of(level.edgesOf(sector), [&](HalfEdge edge) {
        const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
        return other &&
               (other->floor == own.floor || !level.sidedef(other->floor > own.floor ? edge : edge.twin())->lower) &&
               (other->ceiling == own.ceiling ||
                !level.sidedef(other->ceiling < own.ceiling ? edge : edge.twin())->upper);
    });
}

Result<SectorLevel> clothe(const SectorLevel& level, SectorId sector, const std::vector<HalfEdge>& edges) {
    const Material wall = edit::wallMaterialOf(level, sector);
    Records records = level.records();
    for (const HalfEdge edge : edges) {
        const BareParts bare = barePartsOf(level, edge);
        Sidedef side = *level.sidedef(edge);
        side.upper = bare.upper ? wall : side.upper;
        side.middle = bare.middle ? wall : side.middle;
        side.lower = bare.lower ? wall : side.lower;
        edit::putSidedef(level, records, edge, side);
    }
    return edit::settle(level, std::move(records));
}

} // namespace

void checkMissingTextures(const SectorLevel& level, const Routes* routes, Problems& problems) {
    const std::vector<bool> inView = sectorsInView(level, routes);
    std::vector<bool> illusions(level.sectors().idLimit());
    for (const auto& entry : level.sectors())
        illusions[entry.first.value] = isIllusion(level, entry.first);
    for (const auto& entry : level.sectors()) {
        const SectorId sector = entry.first;
        if (!inView[sector.value])
            continue;
        std::vector<HalfEdge> edges;
        std::vector<LineId> lines;
        std::string_view firstPart;
        for (const HalfEdge edge : level.edgesOf(sector)) {
            const BareParts bare = barePartsOf(level, edge);
            const SectorId other = level.sectorOf(edge.twin());
            if ((!bare.upper && !bare.middle && !bare.lower) || illusions[sector.value] ||
                (other && illusions[other.value]))
                continue;
            if (lines.empty())
                firstPart = bare.upper ? "upper" : bare.lower ? "lower" : "middle";
            edges.push_back(edge);
            lines.push_back(edge.line);
        }
        if (!lines.empty())
            problems.push_back(
                {Severity::Warning, "missing-texture",
                 fmt::format("no {} texture faces sector {} on {}", firstPart, sector.value, describe(level, lines)),
                 boxOf(level, lines), lines, Fix{"Use the room's wall", [sector, edges](const SectorLevel& now) {
                                                     return clothe(now, sector, edges);
                                                 }}});
    }
}

} // namespace sw::check
