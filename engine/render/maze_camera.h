// The two cameras that a game of Pacman is played through.
#pragma once

#include "render/camera.h"
#include "render/grid_ray.h"

namespace sw::render {

/// It looks along `angle` from behind the player: from just behind, or for the `chase` from far behind and above.
/// `aspect` is the screen's width over its height. A wider screen sees more to the sides, and about as much up and
/// down.
Camera playCamera(const MapGrid& grid, Vec2 player, float angle, bool chase, float aspect = 1.6F);

} // namespace sw::render
