// From a finger, the tilt and the button to what the player asks of a game.
#pragma once

#include "console/state.h"

namespace sw::console {

/// These lie over the touch zones. A maze has only the first.
inline constexpr Rect kPauseButton{0, 0, 44, 40};
inline constexpr Rect kMapButton{196, 0, 44, 40};
inline constexpr Rect kFireButton{0, 274, 60, 46};
inline constexpr Rect kUseButton{180, 274, 60, 46};
/// The bottom zone does above these what it does on them. Those that step sideways also work beside tilt.
inline constexpr Rect kStepLeftButton{60, 274, 40, 46};
inline constexpr Rect kStepBackButton{100, 274, 40, 46};
inline constexpr Rect kStepRightButton{140, 274, 40, 46};

/// In degrees. From the first of these to the second, a walk becomes a run.
inline constexpr float kJoggingTilt = 22;
inline constexpr float kRunningTilt = 32;

Stick steerMaze(const State& state, const Gestures& gestures);
/// The pace and the turn. Use and Fire are for the screen to add.
world::Command steerSectors(const State& state, const Gestures& gestures);

/// Whether a touch that came down there works a control of the game being played, and so does not steer.
bool isOnControl(const State& state, Pixel start);

} // namespace sw::console
