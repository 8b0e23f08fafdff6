// One tic's move of a floor or a ceiling, and what it does to those in its way.
#pragma once

#include "world/state.h"

namespace sw::world {

enum class Plane : std::uint8_t { Floor, Ceiling };
enum class Progress : std::uint8_t { Moving, Blocked, Arrived };

/// In the direction of the mover's phase. It arrives when a step would take it past the goal, so one that sets off
/// the wrong way arrives at once.
Progress movePlane(State& state, const Mover& mover, Plane plane, Fixed goal);

/// The blocks in which a thing may be in the way of the sector's planes.
BlockRange blocksNear(const State& state, Index sector);

} // namespace sw::world
