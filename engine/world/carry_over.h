// Takes a game into an edited map, so that play goes on.
#pragma once

#include "world/state.h"

namespace sw::world {

/// `after` has just been started, with the same options and a player if `before` has one. An index means the same
/// record in both maps. What the edit has changed stays as `after` has it, and all else goes on from `before`.
void carryOver(const State& before, State& after);

} // namespace sw::world
