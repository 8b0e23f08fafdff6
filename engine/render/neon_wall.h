// The picture on a maze's walls: a dark panel for each cell, with tubes of light along the top, the foot and the
// corners. It is worked out a column at a time, so it is sharp at any size and no picture is stored.
#pragma once

#include "render/ghost_glow.h"

namespace sw::render {

inline constexpr Radiance kTube = Radiance::of(0x78B8FF);

/// One upright line of a wall.
struct WallStripe {
    Radiance tube;
    Radiance halo; ///< Beside the tubes. It fades into the panel.
    Radiance panel;
};

/// Of the wall that a ray meets as it leaves its cell. `spread` is how far the next column's ray is from it there.
/// For an eye that `seesOutside`, no wall stands round the maze.
WallStripe stripeAt(const MapGrid& grid, const GhostGlow& glow, const GridWalk& walk, float spread, bool seesOutside);

/// Of the middle of a panel.
WallStripe plainStripe(const GhostGlow::Light& light, bool runsNorth);

} // namespace sw::render
