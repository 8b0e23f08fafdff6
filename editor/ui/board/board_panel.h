// The Board dock: the board's screen and its buttons.
#pragma once

#include "ui/docks.h"

namespace sw::ui {

void addBoardDock(Docks& docks, editor::Workspace& workspace);

} // namespace sw::ui
