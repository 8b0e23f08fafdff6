#include "formats/flash/board_reach.h"

#include "pack/play_records.h"
#include "playtest/level_things.h"

#include <limits>
#include <set>

namespace sw::formats {
namespace {

/// How far a running player gets through the air before falling by a step.
constexpr world::Fixed kLongestLeap = world::units(160);

world::Vector middleOf(const world::Stretch& line) {
    return line.from + times(line.way, world::kOne / 2);
}

} // namespace

BoardReach::BoardReach(const PlayedLevel& played, std::vector<bool> moves, int climb)
    : played_(played), map_(played.map), links_(played.level()), moves_(std::move(moves)), climb_(climb),
      reached_(moves_.size()) {
    for (world::Index index = 0; index < map_.facts().capacity.things; ++index)
        if (const world::Thing thing = map_.thing(index); thing.role == world::Role::Start && played.isPacked(index))
            spreadFrom(map_.sectorAt(thing.place), reached_);
    findExits();
}

bool BoardReach::canEnter(world::Index to, const world::Line& line, world::Index from) const {
    if (to == world::kNone || line.blocksPlayers)
        return false;
    if (moves_[from] || moves_[to])
        return true;
    const auto rise = [](world::Fixed low, world::Fixed high) {
        return world::wholeUnits(high) - world::wholeUnits(low);
    };
    const world::Heights near = map_.heights(from);
    const world::Heights far = map_.heights(to);
    return rise(near.floor, far.floor) <= climb_ &&
           rise(std::max(near.floor, far.floor), std::min(near.ceiling, far.ceiling)) >= doom::kPlayerHeight;
}

void BoardReach::addLandings(const world::Line& edge, world::Index from, std::vector<world::Index>& sectors) const {
    const world::Index gap = edge.sectorBeyond(from);
    if (map_.heights(gap).floor >= map_.heights(from).floor)
        return;
    const world::Grid& grid = map_.facts().grid;
    const world::Vector middle = middleOf(edge.along);
    world::forEachBlock(grid.blocksUnder(world::Box::around(middle, kLongestLeap)), [&](world::Block block) {
        return map_.forEachLineIn(block, [&](const world::Line& line) {
            const bool isNear = world::passesThrough(line.along, world::Box::around(middle, kLongestLeap));
            if (isNear && (line.front == gap || line.back == gap) && canEnter(line.sectorBeyond(gap), line, from))
                sectors.push_back(line.sectorBeyond(gap));
            return true;
        });
    });
}

std::vector<world::Vector> BoardReach::arrivalsOf(const rules::Action& teleport) const {
    std::vector<world::Vector> places;
    if (teleport.played() == rules::Effect::Teleport)
        for (const ThingId thing : links_.destinationsOf(teleport))
            places.push_back(map_.thing(thing.value).place);
    if (teleport.played() != rules::Effect::LineTeleport)
        return places;
    for (const LineId line : links_.tagged({TagRef::Kind::Line, teleport.tag}).lines) {
        const world::Stretch along = map_.line(line.value).along;
        const world::Vector middle = middleOf(along);
        const world::Vector aside = world::towards(world::angleOf(along.way) + world::kQuarterTurn, world::kOne);
        places.insert(places.end(), {middle + aside, middle - aside});
    }
    return places;
}

std::vector<world::Vector> BoardReach::spreadFrom(world::Index start, std::vector<bool>& reached) const {
    std::vector<world::Vector> arrivals;
    std::set<std::tuple<rules::Effect, int, int>> followed;
    std::vector<world::Index> pending{start};
    while (!pending.empty()) {
        const world::Index sector = pending.back();
        pending.pop_back();
        if (reached[sector])
            continue;
        reached[sector] = true;
        map_.forEachLineOf(sector, [&](const world::Line& line) {
            if (canEnter(line.sectorBeyond(sector), line, sector)) {
                pending.push_back(line.sectorBeyond(sector));
                addLandings(line, sector, pending);
            }
            const rules::Action action =
                line.trigger == world::kNone ? rules::Action() : map_.trigger(line.trigger).action;
            if (!followed.emplace(action.played(), action.tag, action.within).second)
                return true;
            for (const world::Vector arrival : arrivalsOf(action)) {
                arrivals.push_back(arrival);
                pending.push_back(map_.sectorAt(arrival));
            }
            return true;
        });
    }
    return arrivals;
}

void BoardReach::findExits() {
    const auto found = [&](bool isReached) {
        hasExit_ = true;
        reachesExit_ = reachesExit_ || isReached;
    };
    // A switch is often set back behind a ledge, over which it can still be used.
    const auto isAtHand = [&](const world::Line& exit) {
        const world::Vector middle = middleOf(exit.along);
        const world::Angle outwards = world::angleOf(exit.along.way) - world::kQuarterTurn;
        return reached_[exit.front] ||
               reached_[map_.sectorAt(middle + world::towards(outwards, world::units(rules::kUseRange)))];
    };
    for (world::Index index = 0; index < map_.facts().capacity.triggers; ++index) {
        const auto& [action, line, deathSkills] = map_.trigger(index);
        if (action.played() != rules::Effect::Exit)
            continue;
        if (line == world::kNone || action.byPlayer.shot) {
            found(true);
            continue;
        }
        const world::Line exit = map_.line(line);
        if (action.byPlayer.use)
            found(isAtHand(exit));
        else if (action.byPlayer.any())
            found(reached_[exit.front] || (exit.back != world::kNone && reached_[exit.back]));
    }
    for (world::Index sector = 0; sector < reached_.size(); ++sector)
        if (map_.sector(sector).traits.endsLevel)
            found(reached_[sector]);
}

world::Vector BoardReach::nearestReached(world::Vector place) const {
    world::Vector nearest = place;
    float least = std::numeric_limits<float>::max();
    for (const auto& [id, record] : played_.level().lines()) {
        const world::Line line = map_.line(id.value);
        if (!reached_[line.front] && (line.back == world::kNone || !reached_[line.back]))
            continue;
        const world::Vector middle = middleOf(line.along);
        if (const float distance = length(world::toFloat(middle) - world::toFloat(place)); distance < least) {
            least = distance;
            nearest = middle;
        }
    }
    return nearest;
}

std::vector<world::Vector> BoardReach::bossPlaces() const {
    std::vector<world::Vector> places;
    for (const auto& [boss, record] : played_.level().things()) {
        if (!played_.isPacked(boss.value) || !playtest::isBoss(played_.level(), record, played_.name))
            continue;
        if (places.size() == pack::Boss::kMost)
            break;
        const world::Vector place = map_.thing(boss.value).place;
        if (reached_[map_.sectorAt(place)]) {
            places.push_back(place);
            continue;
        }
        // One that waits in a closet is met where it would teleport to. Any other is met from as near as can be.
        std::vector<bool> closet = reached_;
        const std::vector<world::Vector> arrivals = spreadFrom(map_.sectorAt(place), closet);
        const world::Vector met = arrivals.empty() ? place : arrivals.front();
        places.push_back(reached_[map_.sectorAt(met)] ? met : nearestReached(met));
    }
    return places;
}

} // namespace sw::formats
