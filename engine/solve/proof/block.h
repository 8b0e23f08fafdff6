// Names what keeps the player from something that is out of reach. This proves nothing more: of several obstacles, it
// takes the first on the way that has the fewest.
#pragma once

#include "solve/proof/reach.h"
#include "solve/solution.h"

namespace sw::solve {

/// Any of the goals, or the region. With neither, any exit.
struct Sought {
    std::vector<Goal> goals;
    RegionId region = kNone;
};

Block blockOf(Ways& ways, Machinery& machinery, const Reach& reach, Effort& effort, Sought sought = {});

} // namespace sw::solve
