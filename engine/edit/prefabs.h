// Stairs, doors and exits. What has a box replaces what lies in it, and is modelled on the room there or beside it.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// Climbs from the corner `foot` to the corner `head`, along the longer side of their box. Ceilings rise where
/// they must. A negative `rise` leads down.
Result<SectorLevel> stairs(const SectorLevel& level, Point foot, Point head, int steps, int rise);

Result<SectorLevel> door(const SectorLevel& level, const Box& box);

/// Closes the sector, and turns the lines to its neighbours into a door that the use key opens.
Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector);

/// A wall becomes a switch, and looks like one. Any other line is to be walked over.
Result<SectorLevel> makeExits(const SectorLevel& level, std::span<const LineId> lines);

} // namespace sw::edit
