#include "solve/model/goals.h"

namespace sw::solve {

Goals::Goals(const world::Map& map) : triggers_(map.facts().capacity.triggers) {
    constexpr int kLeastUsefulHealth = 10;
    for (Index index = 0; index < triggers_; ++index) {
        entries_.push_back({index});
        details_.push_back(map.trigger(index));
    }
    for (Index index = 0; index < map.facts().capacity.things; ++index) {
        Entry& entry = entries_.emplace_back();
        if (const world::Thing thing = map.thing(index); thing.role == world::Role::Pickup) {
            const rules::Gift gift = map.gift(index);
            entry = {thing.trigger, gift.key,
                     gift.suitTics > 0 || gift.shieldTics > 0 || gift.health >= kLeastUsefulHealth};
        }
    }
    entries_.emplace_back();
}

bool Goals::isTeleport(Goal goal) const {
    const rules::Effect effect = action(goal).effect;
    return effect == rules::Effect::Teleport || effect == rules::Effect::LineTeleport;
}

bool Goals::matters(Goal goal) const {
    return action(goal).movesSectors() || isTeleport(goal) || isExit(goal) || key(goal) != 0 || isSupply(goal);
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
