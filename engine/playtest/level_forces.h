// Turns the lines that scroll, carry, blow and make ice into the forces that play reads.
#pragma once

#include "level/sector_level.h"
#include "world/map.h"

namespace sw::playtest {

/// Adds one for each target of a line's special, if it is such a one. `map` has its lines, things and tags already.
void addForcesOf(const world::Trigger& trigger, const SectorLevel& level, const world::Map& map,
                 std::vector<world::Force>& forces);

} // namespace sw::playtest
