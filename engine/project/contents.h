// The files that a project names: which are missing, and the levels in them.
#pragma once

#include "formats/level_file.h"
#include "project/project.h"

#include <map>

namespace sw::project {

struct MissingFile {
    enum class Role { Iwad, Resource, Level };

    Role role = Role::Level;
    std::string path;

    bool operator==(const MissingFile&) const = default;
};

/// Each once, in the order of the project.
std::vector<MissingFile> missingFiles(const Project& project);

/// The project's IWAD, or else an installed one of that name. Empty if there is neither.
std::string iwadOf(const Project& project);

struct LoadedLevel {
    formats::LevelFile file;
    std::size_t index = 0; ///< In `file`.
    Level level;           ///< Under its name in the file, and told the project's game and port.
};

/// Files by their paths, so that the maps of one WAD have it read once.
using OpenFiles = std::map<std::string, formats::LevelFile>;

Result<LoadedLevel> loadLevel(const Project& project, const ProjectLevel& entry, OpenFiles& files);
Result<LoadedLevel> loadLevel(const Project& project, const ProjectLevel& entry);

/// `level`, told the project's game and port.
Result<Level> withTargetOf(const Project& project, const Level& level);

/// Its title, or else its map's name, or else its file's.
std::string shownTitle(const ProjectLevel& entry);

} // namespace sw::project
