// A flight of steps, which replaces what lies under it.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// Climbs from the corner `foot` to the corner `head`, along the longer side of their box. Ceilings rise where
/// they must. A negative `rise` leads down.
Result<SectorLevel> stairs(const SectorLevel& level, Point foot, Point head, int steps, int rise);

} // namespace sw::edit
