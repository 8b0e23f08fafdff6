// The actions that enter the 3-D view, and choose how it moves and draws.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class ViewPanel;

void addViewActions(QMainWindow& window, Actions& actions, editor::Workspace& workspace, QWidget& plan,
                    ViewPanel& view);

} // namespace sw::ui
