// Where the player was after a tic. A row of them is a trail.
#pragma once

#include "common/vec2.h"

namespace sw::playtest {

struct Footprint {
    Vec2 position;
    bool teleported = false; ///< No line joins it to the one before.
};

} // namespace sw::playtest
