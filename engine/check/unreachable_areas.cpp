#include "check/out_of_reach.h"
#include "check/places.h"
#include "check/play.h"
#include "check/standing.h"
#include "level/actions.h"
#include "level/sort_unique.h"

#include <set>

namespace sw::check {
namespace {

/// Regions of the terrain that adjoin, and are out of reach. Its sizes are in cells, and of where the player's centre
/// fits, so they lack a margin all round.
struct Zone {
    std::vector<solve::RegionId> regions;
    std::vector<SectorId> sectors;
    Box box;
    int floorArea = 0; ///< Where there is headroom.
    int perimeter = 0;
    int frontage = 0; ///< The part of that which the player comes up against.
    bool isStaged = false;
    solve::RegionId middle = solve::kNone;
};

class Zones {
public:
    Zones(const SectorLevel& level, solve::Territory& territory);

    std::vector<Zone> all();

private:
    bool isOutOfReach(solve::RegionId region) const;
    Zone flood(solve::RegionId first);
    void measure(Zone& zone, solve::RegionId id);

    const SectorLevel& level_;
    const solve::Reach& reach_;
    solve::Terrain& terrain_;
    std::set<world::Index> entered_; ///< The sectors that the player gets into.
    std::set<solve::RegionId> staged_;
    std::set<solve::RegionId> taken_;
};

Vec2 vectorOf(Point place) {
    return {static_cast<float>(toUnits(place.x)), static_cast<float>(toUnits(place.y))};
}

Zones::Zones(const SectorLevel& level, solve::Territory& territory)
    : level_(level), reach_(territory.reach()), terrain_(territory.ways().terrain()) {
    for (const solve::RegionId region : reach_.regions())
        entered_.insert(terrain_[region].sector);
    // Monsters leave their closets by themselves, other players start where they are, and the last boss's parts are
    // shot at.
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (!type || !(type->isMonster || type->isStart || type->isBossPart))
            continue;
        if (const auto cell = terrain_.cellNear(vectorOf(thing.at), [](solve::RegionId /*region*/) { return true; }))
            staged_.insert(terrain_.regionAt(*cell));
    }
}

/// The terrain also covers the void.
bool Zones::isOutOfReach(solve::RegionId region) const {
    return region != solve::kNone && !reach_.has(region) && !taken_.contains(region) &&
           level_.sectorAt(solve::pointOf(terrain_[region].middle.centre()));
}

std::vector<Zone> Zones::all() {
    constexpr float kClearOfLine = doom::kPlayerRadius + solve::kCellSize;
    std::vector<Zone> zones;
    for (const auto& entry : level_.lines()) {
        for (const HalfEdge edge : bothSidesOf(entry.first)) {
            if (!level_.sectorOf(edge))
                continue;
            const Segment side = level_.segment(edge);
            const Vec2 along = solve::normalised(vectorOf(side.to) - vectorOf(side.from));
            const Vec2 place = vectorOf(side.box().centre()) + Vec2{along.y, -along.x} * kClearOfLine;
            if (const solve::RegionId region = terrain_.regionAt(solve::Cell::at(place)); isOutOfReach(region))
                zones.push_back(flood(region));
        }
    }
    return zones;
}

Zone Zones::flood(solve::RegionId first) {
    Zone zone{{first}};
    taken_.insert(first);
    for (std::size_t next = 0; next < zone.regions.size(); ++next) {
        measure(zone, zone.regions[next]);
        for (const solve::Terrain::Neighbour& neighbour : terrain_.neighboursOf(zone.regions[next])) {
            if (isOutOfReach(neighbour.region)) {
                taken_.insert(neighbour.region);
                zone.regions.push_back(neighbour.region);
            }
        }
    }
    sortUnique(zone.sectors);
    zone.middle = *std::ranges::min_element(zone.regions, {}, [&](solve::RegionId id) {
        const solve::Span span = terrain_[id].span([&](world::Index sector) { return reach_.spans()[sector]; });
        return std::pair(!span.hasHeadroom(),
                         solve::distance(terrain_[id].middle.centre(), vectorOf(zone.box.centre())));
    });
    return zone;
}

void Zones::measure(Zone& zone, solve::RegionId id) {
    const solve::Region& region = terrain_[id];
    zone.isStaged = zone.isStaged || staged_.contains(id);
    // At its rim the player's square is also over the sectors on the near side.
    for (const world::Index sector : region.sectors)
        if ((region.sectors.size() == 1 || !entered_.contains(sector)) && level_.sectors().find({sector}))
            zone.sectors.push_back({sector});
    if (region.span([&](world::Index sector) { return reach_.spans()[sector]; }).hasHeadroom())
        zone.floorArea += std::popcount(region.cells);
    solve::forEachCell(region.tile, region.cells, [&](solve::Cell cell) {
        zone.box.include(solve::pointOf(cell.centre()));
        const auto [x, y] = cell;
        for (const solve::Cell beside : {solve::Cell{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
            const solve::RegionId beyond = terrain_.regionAt(beside);
            zone.perimeter += beyond == solve::kNone || reach_.has(beyond) ? 1 : 0;
            zone.frontage += reach_.has(beyond) ? 1 : 0;
        }
    });
}

/// In cells. The terrain ends before an impassable line, so the player is not seen to come up against it.
double lengthOfFences(const SectorLevel& level, const Zone& zone) {
    double length = 0;
    for (const SectorId sector : zone.sectors)
        for (const HalfEdge edge : level.edgesOf(sector))
            if (level.sectorOf(edge.twin()) && isWall(level.lines()[edge.line]))
                length += level.segment(edge).length();
    return length / solve::kCellSize;
}

/// One of its lines lends the sector's heights, light or looks to tagged ones from the level's start.
bool controlsOthers(const SectorLevel& level, SectorId sector) {
    return std::ranges::any_of(level.edgesOf(sector), [&](HalfEdge edge) {
        const rules::Action action = actionOf(level, level.lines()[edge.line]);
        return !edge.back && action.aim == rules::Aim::Sectors && !action.byPlayer.any() && !action.byMonster.any();
    });
}

/// As against a sill, a ledge, a view of the sky, a closet of monsters or a sector that only controls others.
bool isRoom(const SectorLevel& level, const Zone& zone) {
    constexpr int kSmallestRoom = 12 * 12; // What is left of 128 by 128.
    constexpr int kNarrowestRoom = 4;      // Likewise of 56.
    const auto isBackstage = [&](SectorId id) {
        const Sector& sector = level.sectors()[id];
        return sector.tag != 0 || sector.ceilingMaterial.isSky() || controlsOthers(level, id);
    };
    return zone.floorArea >= kSmallestRoom && 2 * zone.floorArea >= kNarrowestRoom * zone.perimeter && !zone.isStaged &&
           std::ranges::none_of(zone.sectors, isBackstage) &&
           4 * (zone.frontage + lengthOfFences(level, zone)) <= zone.perimeter;
}

/// A window is set into its wall both below and above, and a fence can be seen. Both are meant to stop the player.
bool isPlainlyShut(const SectorLevel& level, const solve::Obstacle& obstacle) {
    if (obstacle.kind == solve::Obstacle::Kind::Thing)
        return true;
    if (!obstacle.line)
        return false;
    const HalfEdge front{obstacle.line};
    const HalfEdge near = sideOf(level.segment(front), solve::pointOf(obstacle.place)) > 0 ? front.twin() : front;
    const Sector* outside = level.sectors().find(level.sectorOf(near));
    const Sector* inside = level.sectors().find(level.sectorOf(near.twin()));
    if (!inside || !outside)
        return false;
    const int rise = inside->floor - outside->floor;
    return level.sidedef(front)->middle || level.sidedef(front.twin())->middle || rise > 2 * doom::kPlayerHeight ||
           (rise > doom::kMaxStep && inside->ceiling < outside->ceiling);
}

bool isKeyToBlame(const solve::Block& block) {
    const auto isKey = [](const solve::Obstacle& each) { return each.kind == solve::Obstacle::Kind::KeyBeyond; };
    return block.obstacles.back().kind == solve::Obstacle::Kind::MissingKey ||
           (block.isCircular && std::ranges::any_of(block.obstacles, isKey));
}

bool holdsGoal(solve::Territory& territory, const Zone& zone, FunctionRef<bool(solve::Goal)> isWanted) {
    return std::ranges::any_of(zone.regions, [&](solve::RegionId region) {
        return std::ranges::any_of(territory.ways().from(region),
                                   [&](const solve::Way& way) { return way.setsOff() && isWanted(way.goal); });
    });
}

} // namespace

void checkUnreachableAreas(const SectorLevel& level, solve::Territory& territory, const solve::Words& words,
                           const solve::Solution& solution, Problems& problems) {
    // Each cause is looked for from all that is in reach.
    constexpr int kMostInquiries = 24;
    const bool isBlocked = solution.verdict == solve::Verdict::Blocked;
    const solve::Goals& goals = territory.goals();
    const auto isWantedForExit = [&](solve::Goal goal) {
        const auto isIt = [&](const solve::Obstacle& each) {
            return (each.thing && each.thing.value == goals.thing(goal)) ||
                   (each.line && each.line.value == goals.line(goal));
        };
        return goals.isExit(goal) || std::ranges::any_of(solution.block.obstacles, isIt);
    };
    int inquiries = 0;
    for (const Zone& zone : Zones(level, territory).all()) {
        if (!isRoom(level, zone) || (isBlocked && holdsGoal(territory, zone, isWantedForExit)))
            continue;
        if (++inquiries > kMostInquiries)
            return;
        const solve::Block block = territory.blockBeforeRegion(zone.middle);
        if (block.obstacles.empty() || isKeyToBlame(block) || isPlainlyShut(level, block.obstacles.front()))
            continue;
        const bool isWalledIn = block.obstacles.front().kind == solve::Obstacle::Kind::NoOpening;
        const std::string cause = words.obstacles(block);
        if (isBlocked && !isWalledIn && words.obstacles(solution.block).ends_with(cause))
            continue;
        Problem problem =
            problemAt(level, block, "unreachable-area",
                      fmt::format("the area around {} cannot be reached: {}", describe(zone.box.centre()), cause));
        if (isWalledIn) {
            problem.area = zone.box.grown(doom::kPlayerRadius * kUnit);
            problem.elements = zone.sectors;
        }
        problems.push_back(std::move(problem));
    }
}

} // namespace sw::check
