// Making, opening and changing a project, with the questions and messages of each. All say why, if they fail.
#pragma once

#include "project/project.h"
#include "ui/common/actions.h"
#include "ui/files/map_chooser.h"

namespace sw::ui {

/// Also opens its first level, unless one of its levels is open.
void openProject(QWidget& window, editor::Workspace& workspace, const QString& path);
void chooseAndOpenProject(QWidget& window, editor::Workspace& workspace);
/// Asks where `start` is to be written, and opens it.
void createProject(QWidget& window, editor::Workspace& workspace, project::Project start);
/// With the active level, if that has a file, and with what it is told.
project::Project projectFromDocument(const editor::Workspace& workspace);

/// Returns whether the project has the change.
bool changeProject(QWidget& window, editor::Workspace& workspace, const std::function<void(project::Project&)>& edit);

/// What the project would list for the document, after having it saved if no file has it. Empty if it was not saved.
std::optional<project::ProjectLevel> savedEntryOf(editor::Workspace& workspace, const Actions& actions,
                                                  editor::Document& document);
void addOpenLevel(QWidget& window, editor::Workspace& workspace, const Actions& actions);
/// Asks which levels, of a file that has several.
std::vector<project::ProjectLevel> chooseLevelsIn(QWidget& window, editor::Workspace& workspace,
                                                  const QStringList& paths, MapUse use = MapUse::Editing);
void addLevelFiles(QWidget& window, editor::Workspace& workspace, const QStringList& paths);

/// Activates it if it is open, and has it located if it is missing.
void openProjectLevel(QWidget& window, editor::Workspace& workspace, const project::ProjectLevel& level);
/// Asks for the name that it is to have in a build.
void chooseSlot(QWidget& window, editor::Workspace& workspace, const project::ProjectLevel& level);
/// Asks where a missing file or folder of the project is now.
void locate(QWidget& window, editor::Workspace& workspace, const std::string& missing);

/// From now on, asks what the project is to list when one of its levels is saved under another name.
void followRenamedLevels(QWidget& window, editor::Workspace& workspace);

} // namespace sw::ui
