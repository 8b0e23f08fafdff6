// Lines that end the level.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// A wall becomes a switch, and looks like one. Any other line is to be walked over.
Result<SectorLevel> makeExits(const SectorLevel& level, std::span<const LineId> lines);

} // namespace sw::edit
