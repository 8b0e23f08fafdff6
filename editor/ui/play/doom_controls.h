// Play in Doom, from the start or from the camera, and the choice of engine.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

void addDoomControls(QWidget& window, editor::Workspace& workspace, Actions& actions);

} // namespace sw::ui
