// What a sector level has that the board does not show or play, and whether it can be finished there.
#pragma once

#include "formats/flash/baked_level.h"
#include "formats/flash/played_level.h"

namespace sw::formats {

/// Those that bear on play, at most one of each kind.
std::vector<BoardLack> lacksOnBoard(const PlayedLevel& played, SeekBars seekBars);

/// Adds a line for each of those, and for each that only changes how the level looks.
void addLossesOnBoard(const PlayedLevel& played, std::span<const BoardLack> lacks, Warnings& losses);

} // namespace sw::formats
