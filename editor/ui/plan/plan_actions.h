// The actions that set the grid and the fill, and move about the plan.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addPlanActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
