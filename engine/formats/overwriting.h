// What a write would wipe out of the file that it replaces.
#pragma once

#include "formats/output_level.h"

#include <span>

namespace sw::formats {

/// Each names what the file at `path` holds and the new one would not, such as "3 lumps that belong to no map (DEMO1,
/// ...)". Empty if there is no file, or it is what an earlier run of the same export would leave.
std::string lostByWriting(std::span<const OutputLevel> levels, const std::string& path);
/// `needingPictures` is as for `writeWadWith`.
std::string lostByWriting(const Wad& whole, const std::string& path, std::span<const OutputLevel> needingPictures = {});
/// A build replaces only what a build has left.
std::string lostByBuilding(const std::string& path);
/// For a copy of the zip or folder `archive` whose maps may differ.
std::string lostByCopying(const std::string& archive, const std::string& path);

/// Whether the file is a game's IWAD.
bool holdsGame(const std::string& path);

} // namespace sw::formats
