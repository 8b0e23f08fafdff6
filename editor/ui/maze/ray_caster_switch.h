// The other ways to see a maze in 3-D: through the ray caster in place of the BSP, and through the chase camera.
#pragma once

#include "document/workspace.h"

namespace sw::ui {

class Actions;
class PlanCanvas;
class ViewPanel;

/// Adds the action that switches the 3-D view to the ray caster, the fan on the plan, and the steps of one ray.
void addRayCaster(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

void addChaseCamera(Actions& actions, editor::Workspace& workspace);

} // namespace sw::ui
