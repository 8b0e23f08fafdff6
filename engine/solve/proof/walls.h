// Names what is in the way where heights are not to blame: a narrow gap, a solid thing, an impassable line or a wall.
#pragma once

#include "solve/model/effort.h"
#include "solve/model/ways.h"
#include "solve/solution.h"

namespace sw::solve {

/// `open` is by region of the ways, and has all that the player would get to if heights and locks were no bar. It is
/// found by sending a mouse from the place towards those.
Obstacle wallBefore(Ways& ways, const std::vector<bool>& open, Vec2 place, Effort& effort);

} // namespace sw::solve
