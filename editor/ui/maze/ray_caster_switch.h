// Shows a maze through the ray caster in place of the BSP.
#pragma once

#include "document/workspace.h"

namespace sw::ui {

class Actions;
class PlanCanvas;
class ViewPanel;

/// Adds the action that switches the 3-D view to the ray caster, and the fan on the plan.
void addRayCaster(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
