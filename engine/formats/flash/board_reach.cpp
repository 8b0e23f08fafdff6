#include "formats/flash/board_reach.h"

#include "playtest/level_things.h"

#include <limits>

namespace sw::formats {

BoardReach::BoardReach(const PlayedLevel& played, std::vector<bool> moves, int climb)
    : played_(played), map_(played.map), links_(played.level()), moves_(std::move(moves)), climb_(climb),
      reached_(moves_.size()) {
    for (world::Index index = 0; index < map_.facts().capacity.things; ++index)
        if (const world::Thing thing = map_.thing(index); thing.role == world::Role::Start && played.isPacked(index))
            spreadFrom(map_.sectorAt(thing.place), reached_);
    findExits();
}

bool BoardReach::canPass(const world::Line& line, world::Index from) const {
    const world::Index to = line.sectorBeyond(from);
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

std::vector<world::Vector> BoardReach::arrivalsOf(const rules::Action& teleport) const {
    std::vector<world::Vector> places;
    if (teleport.played() == rules::Effect::Teleport)
        for (const ThingId thing : links_.destinationsOf(teleport))
            places.push_back(map_.thing(thing.value).place);
    if (teleport.played() != rules::Effect::LineTeleport)
        return places;
    for (const LineId line : links_.tagged({TagRef::Kind::Line, teleport.tag}).lines) {
        const world::Stretch along = map_.line(line.value).along;
        const world::Vector middle = along.from + times(along.way, world::kOne / 2);
        const world::Vector aside = world::towards(world::angleOf(along.way) + world::kQuarterTurn, world::kOne);
        places.insert(places.end(), {middle + aside, middle - aside});
    }
    return places;
}

std::vector<world::Vector> BoardReach::spreadFrom(world::Index start, std::vector<bool>& reached) const {
    std::vector<world::Vector> arrivals;
    std::vector<world::Index> pending{start};
    while (!pending.empty()) {
        const world::Index sector = pending.back();
        pending.pop_back();
        if (reached[sector])
            continue;
        reached[sector] = true;
        map_.forEachLineOf(sector, [&](const world::Line& line) {
            if (canPass(line, sector))
                pending.push_back(line.sectorBeyond(sector));
            if (line.trigger == world::kNone)
                return true;
            for (const world::Vector arrival : arrivalsOf(map_.trigger(line.trigger).action)) {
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
        const world::Vector middle = exit.along.from + times(exit.along.way, world::kOne / 2);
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
        const world::Vector middle = line.along.from + times(line.along.way, world::kOne / 2);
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
