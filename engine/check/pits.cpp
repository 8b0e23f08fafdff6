#include "check/checks.h"
#include "check/exits.h"
#include "check/routes.h"

namespace sw::check {
namespace {

/// Such a pit is meant to kill.
bool hurts(const SectorLevel& level, const Sector& sector) {
    const rules::SectorTraits traits = level.profile().sectorTraits(sector.special);
    return traits.damage > 0 || traits.kills || sector.extras.number("damageamount") > 0;
}

} // namespace

void checkPits(const Routes& routes, Problems& problems) {
    const SectorLevel& level = routes.level();
    std::vector<RegionId> goals;
    for (const auto& [line, places] : routes.exits())
        goals.insert(goals.end(), places.begin(), places.end());
    double reachedArea = 0;
    for (RegionId id = 0; id < routes.regions().size(); ++id) {
        if (const Sector* sector = level.sectors().find(routes.regions()[id].sector); sector && routes.reached(id)) {
            reachedArea += routes.regions()[id].area;
            if (isExit(level, *sector) || hurts(level, *sector))
                goals.push_back(id);
        }
    }
    goals.push_back(routes.start());
    const RegionSet safe = routes.leadingTo(goals);

    for (const Zone& zone : routes.zones([&](RegionId id) { return routes.walked(id) && !safe[id]; })) {
        // Without an exit, a drop into the larger part of the level is taken for the way on.
        if (zone.floorArea == 0 || !routes.hasRoomWithin(zone.rim) ||
            (routes.exits().empty() && zone.floorArea > reachedArea / 2))
            continue;
        Obstacle lowest{Obstacle::Kind::Wall};
        for (const Border& border : zone.rim)
            if (border.obstacle.kind == Obstacle::Kind::Step && safe[border.beyond])
                lowest = std::min(lowest, border.obstacle);
        const std::string cause = lowest.kind == Obstacle::Kind::Step ? ": its lowest edge is " + lowest.text() : "";
        problems.push_back({Severity::Warning, "pit",
                            fmt::format("the pit around {} has no way out{}", sw::describe(zone.box.centre()), cause),
                            zone.box, zone.sectors});
    }
}

} // namespace sw::check
