// The pictures of a PWAD that its maps use, which go with them into another WAD.
#pragma once

#include "formats/output_level.h"
#include "formats/wad/map_writer.h"

#include <set>

namespace sw::formats {

/// The lumps that the levels need of the WADs that they came from, with their markers and tables, in order. A game's
/// own pictures stay with the game.
std::vector<MapLump> ownPictures(std::span<const OutputLevel> levels, Warnings& warnings);

/// The normalised names of all that `ownPictures` could take from these levels' WADs, whatever the levels use.
std::set<DoomName> pictureLumpNames(std::span<const OutputLevel> levels);

} // namespace sw::formats
