// Doors, lifts, floors, ceilings and elevators while they run.
#pragma once

#include "world/planes.h"

namespace sw::world {

/// In Doom a sector has one mover at a time. From Boom on, each plane has its own.
bool isBusy(const State& state, Index sector, Plane plane);

/// Starts it, busy or not. Returns whether there was room for it.
bool addMover(State& state, Mover mover);

/// Gives a plane the flat that another sector has in the map, and the sector that ground if `change` says so.
void changeSurface(State& state, Index sector, Plane plane, rules::Change change, Index flatOf, Ground ground);

void runMovers(State& state);

} // namespace sw::world
