#include "check/checks.h"
#include "check/routes.h"
#include "edit/settle.h"
#include "level/relief.h"
#include "level/sort_unique.h"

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

/// Adds the regions that only narrow gaps part from these.
void spreadThroughGaps(const Routes& routes, RegionSet& regions) {
    std::vector<RegionId> pending;
    for (RegionId id = 0; id < regions.size(); ++id)
        if (regions[id])
            pending.push_back(id);
    for (std::size_t next = 0; next < pending.size(); ++next) {
        for (const Border& border : routes.regions()[pending[next]].borders) {
            if (!border.edge.line && !regions[border.beyond]) {
                regions[border.beyond] = true;
                pending.push_back(border.beyond);
            }
        }
    }
}

bool canSeeThrough(const SectorLevel& level, HalfEdge edge) {
    const Sector* own = level.sectors().find(level.sectorOf(edge));
    const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
    return own && other && std::min(own->ceiling, other->ceiling) > std::max(own->floor, other->floor);
}

/// The sides round the places where the player walks, and round those that open onto them. In order. It does not go by
/// sector: a closet of monsters is often a part of a room's sector, so that they hear what happens there.
std::vector<HalfEdge> edgesInView(const Routes& routes) {
    RegionSet seen(routes.regions().size());
    for (RegionId id = 0; id < seen.size(); ++id) {
        if (!routes.walked(id))
            continue;
        seen[id] = true;
        for (const Border& border : routes.regions()[id].borders)
            if (border.edge.line && canSeeThrough(routes.level(), border.edge))
                seen[border.beyond] = true;
    }
    spreadThroughGaps(routes, seen);

    std::vector<HalfEdge> edges;
    for (RegionId id = 0; id < seen.size(); ++id)
        for (const Border& border : routes.regions()[id].borders)
            if (seen[id] && border.edge.line)
                edges.push_back(border.edge);
    sortUnique(edges);
    return edges;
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

/// The steps in which the sector is a hollow that its neighbours' flat floods: a hole in the floor or a shaft in the
/// ceiling, bare all round and with that same flat. Mappers hide lights, crushers and monsters in these. A sector with
/// a wall is a room, unless it is too narrow for the player.
BareParts floodedPartsOf(const SectorLevel& level, SectorId sector) {
    const Sector& own = level.sectors()[sector];
    BareParts flooded{.upper = true, .lower = true};
    bool walled = false;
    for (const HalfEdge edge : level.edgesOf(sector)) {
        const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
        const BareParts bare = barePartsOf(level, edge);
        walled |= !other;
        flooded.upper &=
            !other || (bare.upper && other->ceilingMaterial == own.ceilingMaterial && other->ceiling > other->floor);
        flooded.lower &=
            !other || (bare.lower && other->floorMaterial == own.floorMaterial && other->ceiling > other->floor);
    }
    const auto isNarrow = [](const Box& box) {
        return std::min(box.high.x - box.low.x, box.high.y - box.low.y) <= 2 * doom::kPlayerRadius * kUnit;
    };
    return !walled || isNarrow(level.boundsOf(sector)) ? flooded : BareParts{};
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
    const std::vector<HalfEdge> inView = routes ? edgesInView(*routes) : std::vector<HalfEdge>();
    const std::map<SectorId, Relief> reliefs = reliefOf(level);
    const auto reliefIn = [&](SectorId sector) { return reliefs.contains(sector) ? reliefs.at(sector) : Relief(); };
    std::vector<bool> illusions(level.sectors().idLimit());
    for (const auto& entry : level.sectors())
        illusions[entry.first.value] = isIllusion(level, entry.first) || reliefIn(entry.first).isModel;
    for (const auto& entry : level.sectors()) {
        const SectorId sector = entry.first;
        if (illusions[sector.value])
            continue;
        const BareParts flooded = floodedPartsOf(level, sector);
        std::vector<HalfEdge> edges;
        std::vector<LineId> lines;
        std::string_view firstPart;
        for (const HalfEdge edge : level.edgesOf(sector)) {
            BareParts bare = barePartsOf(level, edge);
            const SectorId other = level.sectorOf(edge.twin());
            // A slope may well meet its neighbour without a step.
            bare.upper &= !flooded.upper && !reliefIn(sector).slopedCeiling && !reliefIn(other).slopedCeiling;
            bare.lower &= !flooded.lower && !reliefIn(sector).slopedFloor && !reliefIn(other).slopedFloor;
            if ((!bare.upper && !bare.middle && !bare.lower) || (other && illusions[other.value]) ||
                (routes && !std::ranges::binary_search(inView, edge)))
                continue;
            if (lines.empty())
                firstPart = bare.upper ? "upper" : bare.lower ? "lower" : "middle";
            edges.push_back(edge);
            lines.push_back(edge.line);
        }
        if (!lines.empty())
            problems.push_back({Severity::Warning, "missing-texture",
                                fmt::format("no {} texture faces {} on {}", firstPart, describe(level, sector),
                                            describe(level, lines)),
                                boxOf(level, lines), lines,
                                Fix{"Use the room's wall",
                                    [sector, edges](const SectorLevel& now) { return clothe(now, sector, edges); }}});
    }
}

} // namespace sw::check
