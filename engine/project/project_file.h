// Reads and writes the `.swproject` of docs/projects.md.
#pragma once

#include "level/error.h"
#include "project/project.h"

namespace sw::project {

inline constexpr std::string_view kProjectEnding = ".swproject";

/// By its ending, in any letter case.
bool isProjectPath(const std::string& path);

/// Opens none of the files that it names, so those may be missing. `Project::path` is that of the file itself, even if
/// `path` is a link to it.
Result<Project> readProject(const std::string& path);
/// Of a text that stands for the file at `path`.
Result<Project> parseProject(std::string_view text, const std::string& path);

/// To `project.path`, atomically. Refuses what `readProject` would not give back.
Result<void> writeProject(const Project& project);
Result<std::string> projectText(const Project& project);

} // namespace sw::project
