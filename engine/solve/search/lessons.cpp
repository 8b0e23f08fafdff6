#include "solve/search/lessons.h"

namespace sw::solve {
namespace {

constexpr float kDearest = 1e5F;

void raise(float& cost, float first) {
    cost = std::min(std::max(first, cost * 3), kDearest);
}

} // namespace

void Lessons::shunRegion(RegionId region) {
    regions_.resize(std::max<std::size_t>(regions_.size(), region + 1));
    raise(regions_[region], 600);
}

void Lessons::shunWay(const Way& way) {
    raise(ways_[&way], 1500);
}

void Lessons::cameTooLate(const Way& way) {
    raise(ways_[&way], 100);
    raise(goals_[way.goal], 100);
}

void Lessons::shunLine(Index line) {
    if (std::ranges::count(lines_, line) == 0)
        lines_.push_back(line);
}

void Lessons::dreadPain() {
    constexpr float kMostDread = 8;
    dread_ = std::min(dread_ * 2, kMostDread);
}

float Lessons::costOf(RegionId id, const Region& region) const {
    constexpr float kShunnedLine = 1000;
    const bool isOverShunned = std::ranges::find_first_of(region.crossing, lines_) != region.crossing.end();
    return (id < regions_.size() ? regions_[id] : 0) + (isOverShunned ? kShunnedLine : 0);
}

float Lessons::costOf(const Way& way) const {
    if (way.kind == Way::Kind::Walk)
        return 0;
    const auto ofWay = ways_.find(&way);
    const auto ofGoal = goals_.find(way.goal);
    return (ofWay == ways_.end() ? 0 : ofWay->second) + (ofGoal == goals_.end() ? 0 : ofGoal->second);
}

float Lessons::toilOf(const world::State& state, const Region& region) const {
    // A suit runs out, so that floors that hurt are still best kept off.
    constexpr float kDreadInSuit = 0.05F;
    const bool isShielded = std::max(state.player.suitTics, state.player.shieldTics) > 5 * world::kTicsPerSecond;
    return 1 + (isShielded ? kDreadInSuit : dread_) * static_cast<float>(damageIn(state, region));
}

int damageIn(const world::State& state, const Region& region) {
    const world::ChangedSector sector = state.sector(region.sector);
    if (sector.ground.damage == 0 && !sector.ground.kills)
        return 0;
    const auto isHigher = [&](Index other) { return state.heights(other).floor > sector.heights.floor; };
    if (std::ranges::any_of(region.sectors, isHigher) || (sector.ground.endsLevel && !sector.ground.kills))
        return 0;
    return sector.ground.kills ? UINT8_MAX : sector.ground.damage;
}

} // namespace sw::solve
