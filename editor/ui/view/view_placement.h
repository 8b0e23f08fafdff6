// Lets the 3-D view leave its dock for a while: to change places with the plan, or to fill the window or the screen.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class ViewPanel;

/// A view that fills covers the docks, which keep their layout. It goes back when something under it is asked for.
/// The window's notice shows over whichever of the two is the larger.
void addViewPlacement(QMainWindow& window, Actions& actions, QMenu& menu, editor::Workspace& workspace, QWidget& plan,
                      ViewPanel& view);

} // namespace sw::ui
