// The sound of a maze's game, and its mute switch.
#pragma once

#include "document/maze_play.h"

namespace sw::ui {

class Actions;

void addMazeSound(Actions& actions, editor::Workspace& workspace, editor::MazePlay& play);

} // namespace sw::ui
