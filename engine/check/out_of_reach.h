// The checks of what lies outside all that the player may ever get to.
#pragma once

#include "check/problem.h"
#include "solve/territory.h"
#include "solve/words.h"

namespace sw::check {

/// Each problem's elements are the keys.
void checkLockedInKeys(const SectorLevel& level, solve::Territory& territory, Problems& problems);
/// It passes over an area that is cut off by what also blocks the exit, or by a key that is missing or locked in.
void checkUnreachableAreas(const SectorLevel& level, solve::Territory& territory, const solve::Words& words,
                           const solve::Solution& solution, Problems& problems);

} // namespace sw::check
