// The commands for a maze: the cell to paint, the mirrors, the clipboard, and those that work on all of it.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

void addMazeActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
