// Scrolling pictures, and Boom's conveyors, winds, currents, pushers, ice and mud.
#pragma once

#include "world/state.h"

namespace sw::world {

/// Notes the forces that a sector drives, and loosens the things that stand on conveyors.
void startForces(State& state);
void runForces(State& state);

struct Footing {
    Fixed friction = kUsualFriction;
    Fixed grip = kUsualGrip;
};

Footing footingOf(const State& state, const Body& body);

/// How far a wall's offsets have changed, or a flat has moved on the map. `kind` is one of those that scroll.
Vector shiftOf(const State& state, Force::Kind kind, Index target);

} // namespace sw::world
