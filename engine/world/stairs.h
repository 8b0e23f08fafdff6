// The specials that find further sectors by following lines: stairs and donuts.
#pragma once

#include "world/specials.h"

namespace sw::world {

bool buildStairs(State& state, const rules::Action& action, const Cause& cause);

/// The pillar sinks and the ring round it rises, both to the floor outside the ring.
bool startDonut(State& state, const rules::Action& action, const Cause& cause, Index pillar);

} // namespace sw::world
