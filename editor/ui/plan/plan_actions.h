// The actions that set what the plan shows, save it as a picture, and move about it.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addPlanActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
