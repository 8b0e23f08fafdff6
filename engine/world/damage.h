// Being hurt, and dying of it.
#pragma once

#include "world/state.h"

namespace sw::world {

/// No armour and no power saves one from this.
inline constexpr int kDeadlyDamage = 10000;

/// A voodoo doll's hurts are the player's too. `from` is what throws the victim back, if anything does.
void hurt(State& state, Body& victim, int damage, const Body* from = nullptr);

/// One tic of a thing that has been destroyed, and has not yet gone.
void die(State& state, Body& body);

} // namespace sw::world
