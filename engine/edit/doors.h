// Doors and exits.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// Replaces what lies in the box, and is modelled on the room there or beside it.
Result<SectorLevel> door(const SectorLevel& level, const Box& box);

/// Closes the sector, and turns the lines to its neighbours into a door that the use key opens.
Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector);

/// A wall becomes a switch, and looks like one. Any other line is to be walked over.
Result<SectorLevel> makeExits(const SectorLevel& level, std::span<const LineId> lines);

} // namespace sw::edit
