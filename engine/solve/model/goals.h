// All that the player can go and do in a map, under one numbering: its triggers, its things, and a floor that ends it.
#pragma once

#include "world/state.h"

#include <vector>

namespace sw::solve {

using world::Index;
using world::kNone;
using Goal = Index;

class Goals {
public:
    explicit Goals(const world::Map& map);

    std::size_t size() const { return entries_.size(); }
    static Goal ofTrigger(Index trigger) { return trigger; }
    Goal ofThing(Index thing) const { return triggers_ + thing; }
    Goal exitFloor() const { return static_cast<Goal>(entries_.size() - 1); }

    // Each of these is none where the goal has none.
    Index trigger(Goal goal) const { return entries_[goal].trigger; }
    Index line(Goal goal) const { return trigger(goal) == kNone ? kNone : details_[trigger(goal)].line; }
    Index thing(Goal goal) const { return goal >= triggers_ && goal != exitFloor() ? goal - triggers_ : kNone; }

    /// It has no effect where the goal sets nothing off.
    const rules::Action& action(Goal goal) const {
        return trigger(goal) == kNone ? nothing_ : details_[trigger(goal)].action;
    }
    rules::KeySet key(Goal goal) const { return entries_[goal].gift.key; }
    /// How much it would help this player over floors that hurt, in points of health.
    int worthTo(const world::Player& player, Goal goal) const;
    bool isExit(Goal goal) const { return goal == exitFloor() || action(goal).effect == rules::Effect::Exit; }
    bool isTeleport(Goal goal) const;
    /// Whether it can bear on where the player gets, as a light cannot.
    bool matters(Goal goal) const;

    /// Whether it is neither used up nor gone.
    bool isLeft(const world::State& state, Goal goal) const;
    /// Those that end the level, and that a player can set off.
    std::vector<Goal> exits() const;
    /// Whether anything at all ends it.
    bool hasAnyExit() const;
    /// Those that are left for a monster's death to set off.
    std::vector<Goal> deaths(const world::State& state) const;

private:
    struct Entry {
        Index trigger = kNone;
        rules::Gift gift;
    };

    Index triggers_;
    std::vector<Entry> entries_;
    std::vector<world::Trigger> details_;
    rules::Action nothing_;
    bool hasExitFloor_ = false;
};

} // namespace sw::solve
