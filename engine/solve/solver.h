// Finds a way from the start to an exit and plays it, or shows that there is none. It also looks for soft locks.
#pragma once

#include "bsp/live_scene.h"
#include "level/error.h"
#include "solve/solution.h"

#include <stop_token>

namespace sw::solve {

struct Options {
    std::string map; ///< Its name, which decides what a boss's death does.
    int skill = 3;   ///< From 1 to 5.
    bool seeksSoftLocks = true;
};

/// Refuses a level that has no player start. The same level gives the same solution, unless it is stopped or the
/// machine is so slow that the time runs out.
Result<Solution> solve(const bsp::LiveScene& scene, const Options& options, const std::stop_token& stop = {});

} // namespace sw::solve
