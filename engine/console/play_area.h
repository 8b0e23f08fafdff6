// Where a game of either kind is drawn, and how it is steered.
#pragma once

#include "common/vec2.h"
#include "console/canvas.h"

namespace sw::console {

/// All of the screen below the status bar.
inline constexpr Rect kPlayArea{0, 28, kScreenWidth, kScreenHeight - 28};

/// What the player asks for, from -1 to 1 each way: x to the screen's right, and y to its top.
using Stick = Vec2;

} // namespace sw::console
