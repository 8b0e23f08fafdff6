// What has gone wrong so far, as costs that turn the next plan elsewhere. All costs are in units walked.
#pragma once

#include "solve/model/way.h"

#include <unordered_map>

namespace sw::solve {

class Lessons {
public:
    /// The pilot could not get past it.
    void shunRegion(RegionId region);
    /// It did not work from there.
    void shunWay(const Way& way);
    /// What it moves was back before the player got there.
    void cameTooLate(const Way& way);
    /// To cross it did harm.
    void shunLine(Index line);
    /// The player died of the floors.
    void dreadPain();

    float costOf(RegionId id, const Region& region) const;
    float costOf(const Way& way) const;
    bool needsHaste(Goal goal) const { return goals_.contains(goal); }
    /// How many times as much a walk costs over this region.
    float toilOf(const world::State& state, const Region& region) const;

private:
    std::vector<float> regions_;
    std::unordered_map<const Way*, float> ways_;
    std::unordered_map<Goal, float> goals_;
    std::vector<Index> lines_;
    float dread_ = 0.5F;
};

/// For each 32 tics, to one who stands there. A floor that kills counts as the most.
int damageIn(const world::State& state, const Region& region);

} // namespace sw::solve
