// Keys, health, armour and all else that is picked up.
#pragma once

#include "world/things.h"

namespace sw::world {

/// The player's or a voodoo doll's square is over it. It is taken if it is within reach, and of any use.
void touchPickup(State& state, Body& toucher, const Occupant& pickup);

} // namespace sw::world
