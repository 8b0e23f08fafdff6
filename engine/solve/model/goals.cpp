#include "solve/model/goals.h"

namespace sw::solve {

Goals::Goals(const world::Map& map) : triggers_(map.facts().capacity.triggers) {
    for (Index index = 0; index < triggers_; ++index) {
        entries_.push_back({index});
        details_.push_back(map.trigger(index));
    }
    for (Index index = 0; index < map.facts().capacity.things; ++index) {
        Entry& entry = entries_.emplace_back();
        if (const world::Thing thing = map.thing(index); thing.role == world::Role::Pickup)
            entry = {thing.trigger, map.gift(index)};
    }
    entries_.emplace_back();
    for (Index sector = 0; sector < map.facts().capacity.sectors; ++sector)
        hasExitFloor_ = hasExitFloor_ || map.sector(sector).traits.endsLevel;
}

std::vector<Goal> Goals::exits() const {
    std::vector<Goal> found;
    for (Goal goal = 0; goal < exitFloor(); ++goal)
        if (isExit(goal) && (action(goal).byPlayer.any() || thing(goal) != kNone))
            found.push_back(goal);
    if (hasExitFloor_)
        found.push_back(exitFloor());
    return found;
}

bool Goals::hasAnyExit() const {
    const auto endsLevel = [](const world::Trigger& trigger) { return trigger.action.effect == rules::Effect::Exit; };
    return hasExitFloor_ || std::ranges::any_of(details_, endsLevel);
}

bool Goals::isTeleport(Goal goal) const {
    const rules::Effect effect = action(goal).effect;
    return effect == rules::Effect::Teleport || effect == rules::Effect::LineTeleport;
}

int Goals::worthTo(const world::Player& player, Goal goal) const {
    constexpr int kWorthOfSuit = 300;
    constexpr int kLeastWorth = 10;
    const rules::Gift& gift = entries_[goal].gift;
    if (gift.suitTics > 2 * player.suitTics || gift.shieldTics > 2 * player.shieldTics)
        return kWorthOfSuit;
    const int gain = std::min<int>(gift.health, gift.healthLimit - player.health);
    return gain >= kLeastWorth ? gain : 0;
}

bool Goals::matters(Goal goal) const {
    return action(goal).movesSectors() || isTeleport(goal) || isExit(goal) || key(goal) != 0 || worthTo({}, goal) > 0;
}

bool Goals::isLeft(const world::State& state, Goal goal) const {
    if (thing(goal) != kNone)
        return state.fates[thing(goal)] != world::Fate::Gone;
    return trigger(goal) == kNone || !state.triggers[trigger(goal)].usedUp;
}

std::vector<Goal> Goals::deaths(const world::State& state) const {
    std::vector<Goal> found;
    for (Index index = 0; index < triggers_; ++index)
        if ((details_[index].deathSkills >> state.summary.skill & 1) != 0 && isLeft(state, ofTrigger(index)))
            found.push_back(ofTrigger(index));
    return found;
}

} // namespace sw::solve
