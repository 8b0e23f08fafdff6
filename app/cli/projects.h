// How commands take a project in place of a file.
#pragma once

#include "commands.h"
#include "formats/level_file.h"
#include "project/project.h"

namespace sw::cli {

/// With the options in place of its own settings, and their resources over its own.
Result<project::Project> openProject(const std::string& path, const CommonOptions& options);

struct LevelPlace {
    formats::LevelFile file;
    std::size_t index = 0;
};

/// A level of a file or of a project.
struct InputLevel {
    std::string name;         ///< In a project, its slot.
    Result<LevelPlace> place; ///< Only a project's can fail.
    std::optional<project::ProjectLevel> entry;

    /// For messages and a pack's menu.
    std::string title() const;
};

struct Input {
    std::optional<formats::LevelFile> file; ///< Empty for a project.
    CommonOptions options;                  ///< With what a project tells.
    std::vector<InputLevel> levels;
};

/// The level that `--map` names, or else all. In a project it names one by its slot, its title or its own name, and a
/// missing resource is left out with a warning.
Result<Input> openInput(const std::string& path, const CommonOptions& options);

/// For a command of one level: if `file` is a project, it and `options` become those of the level that is chosen.
Result<void> enterProject(std::string& file, CommonOptions& options);

} // namespace sw::cli
