// Play in Doom, Play from Here, and the choice of engine.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addDoomControls(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
