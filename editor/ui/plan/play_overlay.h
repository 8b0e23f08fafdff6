// Over the plan: the run that is played or watched, or the trial of a line.
#pragma once

#include "document/workspace.h"

namespace sw::ui {

class PlanCanvas;

/// It also keeps the player in sight, and announces what a trial comes to.
void addPlayOverlay(editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
