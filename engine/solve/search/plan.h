// The cheapest way from the player to each goal, if what is set off on the way only ever helped: a door that has been
// opened may be taken as open or shut. It is a guess, which the pilot then tries.
#pragma once

#include "solve/model/machinery.h"
#include "solve/model/ways.h"
#include "solve/search/lessons.h"

#include <queue>

namespace sw::solve {

/// A walk, and then one thing that is more than a walk.
struct Leg {
    std::vector<RegionId> path; ///< From the player's region to that of the way.
    const Way* way = nullptr;
};

class Plan {
public:
    /// How far it looks.
    struct Limit {
        Goal goal = kNone; ///< It stops there.
        bool stopsAtExit = false;
        bool onlyPassing = false; ///< Nothing that lasts is set off on the way.
        bool mayLeap = true;
    };

    Plan(Ways& ways, const Lessons& lessons, const Play& play, const Limit& limit);

    bool reaches(Goal goal) const { return goals_[goal].isFinal; }
    bool reachesRegion(RegionId region) const { return region < regions_.size() && regions_[region].isFinal; }
    float costOf(Goal goal) const { return goals_[goal].cost; }
    /// From the nearest.
    const std::vector<Goal>& reachedGoals() const { return reachedGoals_; }
    const std::vector<RegionId>& reachedRegions() const { return reachedRegions_; }
    /// The nearest, or none.
    Goal exit() const { return exit_; }
    /// How the goal is set off. Null for a death.
    const Way* wayTo(Goal goal) const { return goals_[goal].way; }

    /// All that lasts and must be set off before the goal, from the nearest.
    std::vector<Goal> lastingBefore(Goal goal);
    /// What to do first, so as to get to the goal or to the region. They have been reached, and need no death.
    Leg firstLegTo(Goal goal) const { return firstLeg(goals_[goal]); }
    Leg firstLegToRegion(RegionId region) const { return firstLeg(regions_[region]); }

    Machinery& machinery() { return machinery_; }

private:
    /// How a region or a goal is got to.
    struct Arrival {
        float cost = INFINITY;
        bool isFinal = false;
        const Way* way = nullptr;
        std::vector<Goal> needs; ///< What is set off for that way to work.
    };
    /// What a goal that has been reached can do to a sector.
    struct Offer {
        Goal goal = kNone;
        Span span;
    };
    struct Entry {
        float cost = 0;
        Index index = 0;
        bool isGoal = false;

        bool operator<(const Entry& other) const { return cost > other.cost; }
    };

    void reachGoal(Goal goal);
    bool worksUnaided(const Way& way) const;
    void leave(RegionId region, bool isFirstTime);
    void follow(const Way& way, std::vector<Goal> needs);
    void arrive(bool isGoal, Index index, Arrival arrival);
    /// The cheapest goals with which a way works that does not by itself.
    std::optional<std::vector<Goal>> helpFor(const Way& way);
    Span spanWith(Index sector, std::span<const Goal> helpers) const;
    /// Of standing at the way, once the goal has been set off.
    float costWith(const Way& way, Goal need, float cost);
    float effortOf(const Way& way, std::span<const Goal> needs) const;
    /// The ways from the player on, with that of the arrival last.
    std::vector<const Arrival*> chainTo(const Arrival& arrival) const;
    Leg firstLeg(const Arrival& arrival) const;

    Ways& ways_;
    const Lessons& lessons_;
    Limit limit_;
    Machinery machinery_;
    world::State rest_;
    RegionId start_ = kNone;
    std::vector<Arrival> regions_;
    std::vector<Arrival> goals_;
    std::priority_queue<Entry> queue_;
    std::vector<std::vector<Offer>> offers_;     ///< By sector.
    std::vector<std::vector<RegionId>> waiting_; ///< By sector: the regions with a way that depends on it.
    std::vector<RegionId> waitingForKeys_;
    std::vector<Goal> keys_;
    std::vector<Goal> reachedGoals_;
    std::vector<RegionId> reachedRegions_;
    Goal exit_ = kNone;
};

} // namespace sw::solve
