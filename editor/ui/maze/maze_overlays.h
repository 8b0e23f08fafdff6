// What is drawn over a maze: the mirrors, the selection, and the Lee wave with the ghosts' paths.
#pragma once

#include "document/maze_play.h"
#include "ui/common/actions.h"

namespace sw::ui {

class PlanCanvas;

/// During a game, the wave and the paths follow it.
void addMazeOverlays(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play);

} // namespace sw::ui
