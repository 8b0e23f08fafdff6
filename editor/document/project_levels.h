// The project's list of levels: which document stands for which entry, and the edits of that list.
#pragma once

#include "document/workspace.h"
#include "project/build.h"
#include "project/contents.h"

#include <span>

namespace sw::editor {

/// Whether both name one map of one file, whatever their titles.
bool isSameLevel(const project::ProjectLevel& a, const project::ProjectLevel& b);

/// Empty unless a file has that level, as it is or before its last edits.
std::optional<project::ProjectLevel> entryOf(const Document& document);
/// For one of a file's levels.
project::ProjectLevel entryOf(const formats::LevelFile& file, std::size_t index);
/// Whether the entry names the file of `origin`, or the zip or folder that has it.
bool namesFile(const project::ProjectLevel& entry, const Origin& origin);
/// Whether it names the level there that is called `name`.
bool namesLevel(const project::ProjectLevel& entry, const Origin& origin, const std::string& name);
/// Null if it is not open.
Document* documentOf(const Workspace& workspace, const project::ProjectLevel& entry);

/// With the unsaved edits of the project's open levels.
project::BuildRequest buildRequestOf(const Workspace& workspace);

// These find a level by `isSameLevel`, since another program may have changed the list. One that is gone is left out.

/// Those that it has already stay where they are.
void addLevels(project::Project& project, std::span<const project::ProjectLevel> levels);
/// The same, and adds the resources that are remembered for their files.
void adoptLevels(project::Project& project, std::span<const project::ProjectLevel> levels);
/// It keeps its title and its slot.
void redirectLevel(project::Project& project, const project::ProjectLevel& level, const std::string& file,
                   const std::string& map);
void removeLevel(project::Project& project, const project::ProjectLevel& level);
void retitleLevel(project::Project& project, const project::ProjectLevel& level, const std::string& title);
void setSlot(project::Project& project, const project::ProjectLevel& level, const std::string& slot);
/// `place` is where it is afterwards.
void moveLevel(project::Project& project, const project::ProjectLevel& level, std::size_t place);

/// Takes `found` for `missing`, and looks for the other missing files where the same move would have put them.
void relocate(project::Project& project, const std::string& missing, const std::string& found);

} // namespace sw::editor
