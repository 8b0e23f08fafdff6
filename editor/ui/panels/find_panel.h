// The Find and Replace dock.
#pragma once

#include "ui/common/docks.h"

namespace sw::ui {

class PlanCanvas;

void addFindDock(Docks& docks, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
