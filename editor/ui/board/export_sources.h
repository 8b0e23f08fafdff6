// Loads the levels of the board's list from their documents and files, and from the board.
#pragma once

#include "document/board_list.h"

class QWidget;

namespace sw::ui {

class ExportList;

/// Those that cannot be loaded are named and left out, and then the result is false.
bool addSources(QWidget& parent, const editor::Workspace& workspace, ExportList& list,
                const std::vector<editor::BoardEntry>& entries);

/// Reads the board's flash, and asks which of its levels to add.
void addFromBoard(QWidget& parent, ExportList& list);

} // namespace sw::ui
