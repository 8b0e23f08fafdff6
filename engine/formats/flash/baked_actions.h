// The special and the tag with which a pack says what a line does.
#pragma once

#include "level/sector_level.h"
#include "pack/records.h"

namespace sw::formats {

/// A door or an exit of any game gets the number that the board plays most like it. Doom's keep their own.
pack::Action bakedAction(const SectorLevel& level, const Linedef& line);

} // namespace sw::formats
