// Saves the plan of the whole level as a PNG or an SVG.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

/// The File menu has its other entries by now.
void addPlanExport(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
