// Puts a map into a WAD, renames one, or removes one, on disk. All else in the WAD, and in the zip or the folder
// around it, stays as it is.
#pragma once

#include "formats/file_lock.h"
#include "formats/output_level.h"
#include "formats/warnings.h"

#include <stop_token>

namespace sw::formats {

/// The lock for writing `wad`, or something else made from it, to `path`. Refuses a game's IWAD, and `wad`'s own file
/// once another program has changed it.
Result<FileLock> lockForSaving(const std::string& path, const LevelFile* wad = nullptr);

struct ChangedWad {
    LevelFile wad; ///< As it is now. Its path is another if it is named after its map.
    Warnings warnings;
};

/// Each takes that lock, and keeps a backup. `name` is in capitals, can name a marker, and is free.
Result<ChangedWad> renameMap(const LevelFile& wad, std::size_t index, const std::string& name,
                             const std::stop_token& stop = {});
/// A WAD in a `maps` folder goes with its only map, unless it holds other lumps.
Result<ChangedWad> removeMap(const LevelFile& wad, std::size_t index, const std::stop_token& stop = {});
/// In place of the map of the level's name, or after all others. The file need not exist.
Result<ChangedWad> putMap(const LevelFile& wad, const Level& level, const std::optional<MapSource>& source,
                          const std::stop_token& stop = {});

} // namespace sw::formats
