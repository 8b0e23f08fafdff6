// The submenu that lays a picture under the plan, and each document's picture.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addTracingActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
