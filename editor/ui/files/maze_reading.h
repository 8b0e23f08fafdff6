// Reads mazes from other programs' formats: with the meanings that are remembered, and asking for those that are not.
#pragma once

#include "document/workspace.h"
#include "formats/level_file.h"

class QWidget;

namespace sw::ui {

class Actions;

/// `file`, told what the symbols of its chosen mazes mean. Empty if the user cancels.
std::optional<formats::LevelFile> withMeanings(QWidget& window, editor::Workspace& workspace,
                                               const formats::LevelFile& file, const std::vector<std::size_t>& chosen);

/// Says what was remembered, taken for granted or left out in reading a maze.
void announceReading(editor::Workspace& workspace, const formats::LevelFile& file, std::size_t index);

enum class AskMeanings { WhereUnknown, Always };

/// Puts the maze that its file holds now into a document that `isFromMazeFile`, as a step that can be undone.
void readMazeAgain(QWidget& window, editor::Workspace& workspace, editor::Document& document, AskMeanings asking);

void addMeaningsAction(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
