// The actions on what is selected in a sector level, and the plan's context menu of them.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addSelectionActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
