// Looks beside a route for what leaves the player with no exit. Each is played, and then proved with `Reach`.
#pragma once

#include "solve/model/effort.h"
#include "solve/model/ways.h"
#include "solve/solution.h"

namespace sw::solve {

/// From each stage of the route, it tries each place that can be walked to and each line that can be set off, at the
/// first stage that allows it. In a level with no exit in reach, a trap is a small place with no way back.
std::vector<SoftLock> findSoftLocks(std::span<const Play> stages, Ways& ways, Ways& generous, bool hasExit,
                                    Effort& effort);

} // namespace sw::solve
