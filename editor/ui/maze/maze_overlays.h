// What is drawn over a maze while it is edited: the mirrors and the selection.
#pragma once

#include "document/maze_play.h"

namespace sw::ui {

class PlanCanvas;

void addMazeOverlays(editor::Workspace& workspace, PlanCanvas& plan, const editor::MazePlay& play);

} // namespace sw::ui
