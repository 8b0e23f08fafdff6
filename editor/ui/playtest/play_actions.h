// The Play menu, and all that the 3-D view gains while a sector level plays.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;
class ViewPanel;

/// Play and Restart serve both kinds of level. The view's actions are there already.
void addPlay(QWidget& window, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
