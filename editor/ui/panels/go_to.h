// Go To, which finds a record by its number in the file, and the command that aims the camera at the selection.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addGoTo(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
