#include "check/checks.h"
#include "check/exits.h"
#include "check/routes.h"

namespace sw::check {
namespace {

/// Where the player comes up against a zone.
struct Approach {
    Obstacle obstacle{Obstacle::Kind::Wall};
    Border border;
    double width = 0; ///< Of all such places together.
};

Approach approachTo(const Routes& routes, const Zone& zone) {
    Approach best;
    for (const Border& border : zone.rim) {
        const Obstacle obstacle = routes.entering(border);
        if (!routes.reached(border.beyond) || obstacle.kind == Obstacle::Kind::Wall)
            continue;
        best.width += border.segment.length();
        if (obstacle && obstacle < best.obstacle)
            best = {obstacle, border, best.width};
    }
    return best;
}

/// A window is set into its wall both below and above, and a fence can be seen. Both are meant to stop the player.
bool isPlainlyShut(const SectorLevel& level, const Approach& approach) {
    const HalfEdge edge = approach.border.edge;
    if (!edge.line || approach.obstacle.kind == Obstacle::Kind::Gap)
        return false;
    const Sector& inside = level.sectors()[level.sectorOf(edge)];
    const Sector& outside = level.sectors()[level.sectorOf(edge.twin())];
    const int rise = inside.floor - outside.floor;
    return level.sidedef(edge.twin())->middle || rise > 2 * doom::kPlayerHeight ||
           (rise > doom::kMaxStep && inside.ceiling < outside.ceiling);
}

/// As against a sill, a ledge, a view of the sky, a closet of monsters or a sector that only controls others.
bool isRoom(const Routes& routes, const Zone& zone, const Approach& approach) {
    constexpr double kSmallestRoom = 128 * 128;
    constexpr double kNarrowestRoom = 48;
    const SectorLevel& level = routes.level();
    const auto isBackstage = [&](SectorId id) {
        const Sector& sector = level.sectors()[id];
        return sector.tag != 0 || sector.ceilingMaterial.isSky();
    };
    return zone.floorArea >= kSmallestRoom && 2 * zone.floorArea / zone.perimeter >= kNarrowestRoom &&
           approach.width <= zone.perimeter / 4 && std::ranges::none_of(zone.sectors, isBackstage) &&
           std::ranges::none_of(zone.regions, [&](RegionId id) { return routes.regions()[id].staged; }) &&
           !isPlainlyShut(level, approach);
}

/// Points at the obstacle where there is one, for that is what must be mended.
Problem blocked(std::string_view kind, const std::string& what, const Zone& zone, const Approach& approach) {
    if (approach.obstacle.kind == Obstacle::Kind::Wall)
        return {Severity::Warning, kind, what + " cannot be reached: no opening leads there", zone.box, zone.sectors};
    const Box place = approach.border.segment.box();
    return {Severity::Warning, kind,
            fmt::format("{} cannot be reached: {} at {} is in the way", what, approach.obstacle.text(),
                        sw::describe(place.centre())),
            place, std::vector{approach.border.edge.line}};
}

} // namespace

bool canFollowRoutes(const SectorLevel& level) {
    using enum rules::Effect;
    for (const auto& [id, line] : level.lines())
        if (const rules::Effect effect = actionOf(level, line).effect;
            effect == Script || effect == Portal || effect == Floor3d)
            return false;
    return !hasScripts(level);
}

void checkReach(const Routes& routes, Problems& problems) {
    const SectorLevel& level = routes.level();
    std::map<RegionId, LineId> exitsBeyondReach;
    bool anyExitReached = false;
    for (const auto& [line, places] : routes.exits()) {
        anyExitReached |= std::ranges::any_of(places, [&](RegionId place) { return routes.reached(place); });
        if (!places.empty())
            exitsBeyondReach.emplace(places.front(), line);
    }
    for (RegionId id = 0; id < routes.regions().size(); ++id)
        if (const Sector* sector = level.sectors().find(routes.regions()[id].sector))
            anyExitReached |= routes.reached(id) && isExit(level, *sector);
    // Spare exits are common behind the scenes, where they end the level for a dead or a cheating player.
    if (anyExitReached)
        exitsBeyondReach.clear();
    else if (exitsBeyondReach.empty() && !routes.exits().empty())
        problems.push_back({Severity::Warning, "unreachable-exit",
                            "the exit, " + describe(level, routes.exits().begin()->first) +
                                ", must be walked over, but cannot be crossed",
                            level.segment(routes.exits().begin()->first).box(),
                            std::vector{routes.exits().begin()->first}});

    for (const Zone& zone : routes.zones([&](RegionId id) { return !routes.reached(id); })) {
        const Approach approach = approachTo(routes, zone);
        const auto exit =
            std::ranges::find_if(zone.regions, [&](RegionId id) { return exitsBeyondReach.contains(id); });
        if (exit != zone.regions.end())
            problems.push_back(blocked("unreachable-exit",
                                       "the exit, " + describe(level, exitsBeyondReach[*exit]) + ",", zone, approach));
        else if (isRoom(routes, zone, approach))
            problems.push_back(
                blocked("unreachable-area", "the area around " + sw::describe(zone.box.centre()), zone, approach));
    }
}

} // namespace sw::check
