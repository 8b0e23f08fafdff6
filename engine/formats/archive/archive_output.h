// Writes a zip or a folder with some of its maps replaced. All its other files stay as they are.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"

#include <span>
#include <stop_token>

namespace sw::formats {

struct MapsOfWad {
    LevelFile wad;
    std::vector<ReplacedMap> maps; ///< By their indices in `wad`.
};

/// `maps` go by their indices in `archive`, and each can be loaded.
std::vector<MapsOfWad> mapsByWad(const LevelFile& archive, std::span<const ReplacedMap> maps);

/// Whether `path` names a zip or a folder, as the place for a copy of `archive`.
bool isArchiveOutput(const LevelFile& archive, const std::string& path);

/// Writes the zip or folder `archive` to `path`, with other maps in these WADs of it. A zip becomes a zip, and
/// a folder becomes a zip or a new folder. A zip that is replaced is backed up.
Result<Warnings> writeArchiveWith(const std::string& archive, std::span<const MapsOfWad> wads, const std::string& path,
                                  const std::stop_token& stop = {});

} // namespace sw::formats
