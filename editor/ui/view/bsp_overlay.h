// The BSP over the plan: partitions, subsectors, splits, and the order of the 3-D view's walk.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;
class ViewPanel;

/// Adds the overlay, and the action that switches it.
void addBspOverlay(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
