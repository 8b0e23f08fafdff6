// A thing's sprite: which of its sides shows, how far it is into its animation, and where it is on the screen.
#pragma once

#include "render/view.h"

#include <concepts>
#include <numbers>

namespace sw::render {

/// In map units. Doom draws no nearer sprite either.
inline constexpr float kNearestThing = 4;

/// Doom turns things to eighths of a circle. `toEye` is the bearing from the thing in radians, and `angle` the way that
/// it faces in degrees.
template <std::floating_point Real>
int rotationOf(int angle, Real toEye) {
    const Real eighths = toEye * 4 / std::numbers::pi_v<Real>;
    const Real half = eighths < 0 ? Real{-0.5} : Real{0.5};
    return (static_cast<int>(eighths + half) - angle / 45) & 7;
}

/// From 0 to below `tics`. It is scattered, so that things in a row are out of step.
inline int phaseOf(std::uint32_t thing, int tics) {
    constexpr std::uint32_t kGoldenRatio = 0x9E37'79B9;
    const std::uint32_t fraction = thing * kGoldenRatio;
    return static_cast<int>(std::uint64_t{fraction} * static_cast<std::uint32_t>(tics) >> 32);
}

/// In texels.
struct SpriteShape {
    int width = 1;
    int left = 0; ///< From the picture's top left corner to the thing's foot, as it is stored.
    int top = 0;
    bool mirrored = false;
    Vec2 texel{1, 1}; ///< The size of one in map units.
};

struct ThingSprite {
    /// `seen` is what `View::transform` makes of `position`, and is at least `kNearestThing` deep.
    static ThingSprite of(const View& view, Vec2 position, Vec2 seen, const SpriteShape& shape) {
        ThingSprite sprite{.position = position, .inverseDepth = 1 / seen.y, .mirrored = shape.mirrored};
        const int origin = shape.mirrored ? shape.width - shape.left : shape.left;
        sprite.rise = static_cast<float>(shape.top) * shape.texel.y;
        sprite.scaleX = view.focal * sprite.inverseDepth * shape.texel.x;
        sprite.scaleY = view.focal * sprite.inverseDepth * shape.texel.y;
        sprite.left = view.middle + (seen.x / shape.texel.x - static_cast<float>(origin)) * sprite.scaleX;
        sprite.columns = {pixelAfter(sprite.left, view.columns),
                          pixelAfter(sprite.left + static_cast<float>(shape.width) * sprite.scaleX, view.columns)};
        return sprite;
    }

    /// Where a height on the map is on the screen, at this sprite's depth.
    float rowOf(const View& view, float z) const { return view.horizon - (z - view.z) * view.focal * inverseDepth; }

    int texelColumn(int column, int width) const {
        const auto across = static_cast<int>((static_cast<float>(column) + 0.5F - left) / scaleX);
        const int texel = std::clamp(across, 0, width - 1);
        return mirrored ? width - 1 - texel : texel;
    }

    Vec2 position;
    float inverseDepth = 0;
    float rise = 0;   ///< From its foot to its first row, in map units.
    float left = 0;   ///< On the screen.
    float scaleX = 0; ///< Pixels to the texel.
    float scaleY = 0;
    Range columns;
    bool mirrored = false;
};

} // namespace sw::render
