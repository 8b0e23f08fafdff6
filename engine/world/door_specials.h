// Starts doors: those that lines open, and those that a sector's type times.
#pragma once

#include "world/specials.h"

namespace sw::world {

/// Returns whether the door has started or turned round.
bool startDoor(State& state, const rules::Action& action, const Cause& cause, Index sector);

void startTimedDoor(State& state, Index sector, rules::TimedDoor door);

} // namespace sw::world
