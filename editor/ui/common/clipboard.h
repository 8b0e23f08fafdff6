// Parts of levels on the system's clipboard, as `.level` text, so that they pass between documents and programs.
#pragma once

#include "document/edit.h"
#include "edit/paint.h"
#include "level/level.h"

class QWidget;

namespace sw::ui {

/// These two show progress over `parent`, and give nothing if the user cancels.
std::optional<Result<void>> putOnClipboard(QWidget* parent, const editor::Edit& makeClip);
std::optional<Result<Level>> takeFromClipboard(QWidget* parent);

/// Cells pass as the rows of a `.lay` file, so they can come from a text editor too.
void putCellsOnClipboard(const Maze& maze, const edit::CellBox& box);
Result<edit::Patch> takeCellsFromClipboard();

} // namespace sw::ui
