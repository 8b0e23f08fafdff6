// Export for Board: chooses and orders levels, shows what they take, and writes or flashes them.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// The action, whose dialog starts with the project's levels, or with those that it was last left with.
void addBoardExport(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
