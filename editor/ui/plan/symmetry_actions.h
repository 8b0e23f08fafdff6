// The switches of a sector level's mirrors, and their axes over the plan.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addSymmetry(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
