// Loads the levels of the board's list from their documents and files.
#pragma once

#include "document/board_list.h"

class QWidget;

namespace sw::ui {

class ExportList;

/// Those that cannot be loaded are named and left out, and then the result is false.
bool addSources(QWidget& parent, const editor::Workspace& workspace, ExportList& list,
                const std::vector<editor::BoardEntry>& entries);

} // namespace sw::ui
