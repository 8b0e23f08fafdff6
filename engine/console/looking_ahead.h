// What the player faces, so that one control can use, shoot and wait as a player with a keyboard would.
#pragma once

#include "world/state.h"

namespace sw::console {

/// Whether a shot would set off a line or hit what ends the level, with nothing to use and no barrel before that.
bool facesTarget(const world::State& state);

/// Whether a door within reach is moving. To use it then would turn it round.
bool facesMovingDoor(const world::State& state);

} // namespace sw::console
