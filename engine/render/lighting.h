// Doom's lighting: which of its shades a light level gives at a depth. The numbers are those of its tables of light by
// scale and by depth.
#pragma once

#include "common/vec2.h"

#include <algorithm>

namespace sw::render {

/// They count from 0 for the brightest.
inline constexpr int kShadeCount = 32;
/// It gives the brightest shade at any depth.
inline constexpr int kFullLight = 255;
/// Doom makes a wall that runs north and south lighter by this, and one that runs east and west darker.
inline constexpr int kFakeContrast = 16;

constexpr int fakeContrastOf(Vec2 run) {
    return kFakeContrast * (int{run.x == 0} - int{run.y == 0});
}

constexpr int shadeOf(int light, int nearness) {
    return std::clamp((15 - std::clamp(light / 16, 0, 15)) * 4 - nearness / 2, 0, kShadeCount - 1);
}

/// Of a wall or a sprite.
constexpr int wallShade(int light, float inverseDepth) {
    return shadeOf(light, static_cast<int>(std::min(2560 * inverseDepth, 47.0F)));
}

/// Of a floor or a ceiling.
constexpr int planeShade(int light, float depth) {
    return shadeOf(light, 160 / (std::min(static_cast<int>(depth) / 16, 127) + 1));
}

} // namespace sw::render
