// The Board dock: the board's screen and its buttons.
#pragma once

#include "document/route_finder.h"
#include "ui/common/docks.h"

namespace sw::editor {
class BoardPreview;
}

namespace sw::ui {

/// Gives the board that the dock shows, which lasts as long as the dock.
editor::BoardPreview& addBoardDock(Docks& docks, Actions& actions, editor::Workspace& workspace,
                                   const editor::RouteFinder& finder);

} // namespace sw::ui
