// How a body moves in a tic: along the ground with friction, sliding along walls, and falling.
#pragma once

#include "common/doom.h"
#include "world/state.h"

namespace sw::world {

inline constexpr Fixed kHighestStep = units(doom::kMaxStep);

enum class MoveResult : std::uint8_t { Moved, HitThing, HitWall };

/// Puts the body there if it fits, and sets off the lines that it crosses.
MoveResult tryMove(State& state, Body& body, Vector place);

void moveBody(State& state, Body& body);

/// After a floor or a ceiling has moved: one that stood on the ground goes with it. Returns whether it still has room.
bool refit(State& state, Body& body);

} // namespace sw::world
