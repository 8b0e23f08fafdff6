// How a player whose way is blocked goes on along the wall.
#pragma once

#include "world/state.h"

namespace sw::world {

/// Moves the body up to the wall that its momentum meets, and along it for the rest. The momentum follows the wall.
void slide(State& state, Body& body);

} // namespace sw::world
