// The resources of some levels as the files of one PK3, which ports stack as they would the resources themselves.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"

#include <span>
#include <stop_token>

namespace sw::formats {

struct ModFile {
    std::string name; ///< From the root.
    Bytes data;
};

struct ModFilter {
    std::vector<std::string> levelFiles; ///< Paths of files that are no resources, wherever they lie.
    bool keepsUmapinfo = true;
};

/// Without the game, the maps, and what no port would read: hidden files, backups, projects, levels and earlier builds.
/// A WAD's lumps stay in a WAD, in the root.
Result<std::vector<ModFile>> modFilesOf(std::span<const OutputLevel> levels, const ModFilter& filter,
                                        Warnings& warnings, const std::stop_token& stop = {});

} // namespace sw::formats
