// The pistol, which sets off gun lines and bursts barrels.
#pragma once

#include "world/state.h"

namespace sw::world {

inline constexpr Fixed kBulletRange = units(2048);

/// It cannot fire until it is up.
void raiseGun(Player& player, Engine engine);
/// One tic of it. Without bullets, it reaches as far as a fist.
void workGun(State& state, bool fire);

} // namespace sw::world
