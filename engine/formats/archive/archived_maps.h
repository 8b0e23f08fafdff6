// The maps of a zip or a folder: those of the WADs in its `maps` folder and in its root.
#pragma once

#include "formats/level_file.h"

namespace sw::formats {

class Archive;

struct ArchivedMaps {
    std::vector<LevelSummary> levels;
    std::vector<std::optional<MapSource>> sources; ///< Of each level. Empty for a WAD that cannot be read.
    std::vector<std::string> problems;
};

/// Lists no more of a folder than its maps need.
Result<ArchivedMaps> readArchivedMaps(const std::string& path);
/// Fails if not one map can be read.
Result<ArchivedMaps> readArchivedMaps(const Archive& archive);

/// Whether the file lies right in a folder called `maps`, in any letter case.
bool isInMapsFolder(const std::string& path);

/// Where ports look for the map of that name in a zip or a folder. It follows the letter case of the WADs there.
Result<std::string> pathForMap(const std::string& mod, const std::string& name);

} // namespace sw::formats
