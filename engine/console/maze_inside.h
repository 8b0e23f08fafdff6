// A game of Pacman in 3-D on the board, in first person or through the chase camera, with its minimap.
#pragma once

#include "console/play_area.h"
#include "pacman/pacman.h"

namespace sw::console {

/// Covers `kPlayArea`. `angle` is the camera's.
void drawFromInside(Frame& frame, const pacman::Pacman& game, float angle, bool chase);

} // namespace sw::console
