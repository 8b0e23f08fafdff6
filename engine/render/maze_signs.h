// What a game lays over its 3-D frame: the arrows of the next turn, signs for ghosts that are out of view, and points.
#pragma once

#include "render/ghost_glow.h"
#include "render/maze_canvas.h"

namespace sw::render {

/// Draws nothing for a scene without a player.
void drawMazeSigns(const MapGrid& grid, const MazeScene& scene, const GhostGlow& glow, const View& view,
                   MazeCanvas& canvas);

} // namespace sw::render
