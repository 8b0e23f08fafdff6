// Lets the 3-D view leave its dock for a while, and fill the window.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class ViewPanel;

/// The view covers the docks, which keep their layout. It goes back when something under it is asked for.
void addWindowFiller(QMainWindow& window, Actions& actions, editor::Workspace& workspace, ViewPanel& view);

} // namespace sw::ui
