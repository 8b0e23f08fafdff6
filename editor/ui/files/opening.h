// Opens the levels of a file, a zip or a folder in tabs. Each function says why, if it cannot, and activates a level
// that has a tab already.
#pragma once

#include "document/workspace.h"
#include "formats/level_file.h"

class QWidget;

namespace sw::ui {

/// Asks which levels, where there are several. The file joins the recent ones.
void openFile(QWidget& window, editor::Workspace& workspace, const QString& path);

/// The level of that name, or with no name the first, without a chooser. A document's `savePath` and its level's name
/// lead to it again. Null if it was not opened.
editor::Document* openLevel(QWidget& window, editor::Workspace& workspace, const QString& path,
                            const std::string& name = {});

/// Asks among the maps of the active document's WAD, or of the zip or folder that the WAD is in.
void openAnotherMap(QWidget& window, editor::Workspace& workspace);

/// Asks among the levels of what was read from the board, which has no file.
void openFromBoard(QWidget& window, editor::Workspace& workspace, const formats::LevelFile& flash);

} // namespace sw::ui
