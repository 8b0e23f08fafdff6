// Chooses what to set off next, and goes back to choose otherwise when that leads nowhere.
#pragma once

#include "solve/search/traveller.h"

namespace sw::solve {

struct Found {
    /// The play at the start and after each thing that lasts, on the way to the exit or to the farthest that it got.
    std::vector<Play> stages;
    bool ranOut = false;         ///< Of effort, with choices left.
    std::optional<Vec2> trouble; ///< Where the pilot last gave up, if there is no route.
};

Found searchForExit(const Play& start, Ways& ways, Effort& effort);

} // namespace sw::solve
