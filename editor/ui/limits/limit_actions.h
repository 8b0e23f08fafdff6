// The View menu's entries for the original renderer's limits, and all that they show.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

/// Returns a figure for the status bar to take.
QWidget* addLimits(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, QWidget& view);

} // namespace sw::ui
