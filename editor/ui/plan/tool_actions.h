// The actions that choose a tool.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addToolActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
