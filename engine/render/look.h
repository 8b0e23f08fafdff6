// The flat look: plain colours that darken with depth, and a checkerboard on floors and ceilings.
#pragma once

#include "common/rgb.h"
#include "common/vec2.h"

#include <algorithm>

namespace sw::render {

/// Where nothing is to be seen.
inline constexpr Rgb kBackground = Rgb::of(0x101218);
inline constexpr float kPlaneShade = 0.9F;
inline constexpr float kDarkTileShade = 0.7F;
inline constexpr float kTileSize = 16;

/// Names how a floor or a ceiling looks. Two of one height with the same id are drawn as one. Each look gives out its
/// own.
enum class SurfaceId : std::uint32_t {};

inline float brightness(std::uint8_t light, float depth) {
    return std::min(std::max(static_cast<float>(light) / (255 + 255 * 0.004F * depth), 0.15F), 1.0F);
}

/// `factor` is from 0 to 1.
inline Rgb shaded(Rgb colour, float factor) {
    const auto channel = [&](std::uint8_t value) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and the board has no lround.
        return static_cast<std::uint8_t>(static_cast<float>(value) * factor + 0.5F);
    };
    return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

/// A column's ray over the checkerboard, measured in tiles.
struct TileRay {
    Vec2 origin;
    Vec2 step; ///< For each map unit of depth.

    static TileRay of(Vec2 eye, Vec2 ray) { return {eye * (1 / kTileSize), ray * (1 / kTileSize)}; }

    /// The tile north-east of the map's origin is light.
    bool darkAt(float depth) const {
        const auto tile = [](float place) {
            const int whole = static_cast<int>(place);
            return whole - int{place < static_cast<float>(whole)};
        };
        return ((tile(origin.x + step.x * depth) ^ tile(origin.y + step.y * depth)) & 1) != 0;
    }
};

} // namespace sw::render
