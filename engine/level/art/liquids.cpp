#include "level/art/liquids.h"

#include "level/art/noise.h"
#include "level/art/surfaces.h"

#include <algorithm>
#include <cmath>

namespace sw::art {
namespace {

float turnsAt(int frame) {
    return static_cast<float>(frame) / kLiquidFrames;
}

/// The place that a texel shows, as waves run through the tile.
Vec2 swayed(int x, int y, int frame, float reach) {
    const Vec2 place{static_cast<float>(x), static_cast<float>(y)};
    return place + Vec2{wave(place.y / 32 + turnsAt(frame)), wave(place.x / 32 + turnsAt(frame) + 0.25F)} * reach;
}

/// From about -1 to 1, in streaks that run down.
float streaming(int x, int y, int frame) {
    const float ripple = wave(static_cast<float>(y) / 32 - turnsAt(frame) + 0.8F * Noise{4, 64, 3}.at(x, 0));
    return 0.65F * Noise{4, 32, 1}.rough(x, y) + 0.45F * ripple;
}

/// `heat` is from 0 to 1.
Ink glowing(float heat) {
    constexpr std::array<Ink, 9> kGlow{{{Hue::Brick, 0},
                                        {Hue::Brick, 1},
                                        {Hue::Red, 1},
                                        {Hue::Red, 2},
                                        {Hue::Lava, 3},
                                        {Hue::Lava, 5},
                                        {Hue::Orange, 5},
                                        {Hue::Yellow, 5},
                                        {Hue::Yellow, 8}}};
    return kGlow[static_cast<std::size_t>(std::clamp(heat, 0.0F, 0.99F) * kGlow.size())];
}

} // namespace

Easel pool(int frame) {
    return {kTile, kTile, [&](int x, int y) {
                const Cobble ripple = Cobble::at(swayed(x, y, frame, 1.8F), 4, 11);
                if (ripple.inside < 0.35F)
                    return Ink{Hue::Sky, 5};
                return Ink{Hue::Water, 3.9F + 3.6F / (0.6F + ripple.inside) + 0.7F * Noise{32, 32, 2}.at(x, y)};
            }};
}

Easel waterfall(int frame) {
    return {kTile, kTile, [&](int x, int y) {
                const float foam = streaming(x, y, frame);
                return foam > 0.62F ? Ink{Hue::Sky, 2 + 5 * foam} : Ink{Hue::Water, 5 + 2.6F * foam};
            }};
}

Easel lavaCrust(int frame) {
    return {kTile, kTile, [&](int x, int y) {
                const Cobble plate = Cobble::at(swayed(x, y, frame, 0.8F), 3, 4);
                const float pulse = 0.06F * wave(turnsAt(frame) + plate.chance);
                return glowing(0.9F - 0.22F * std::sqrt(plate.inside) + pulse + 0.17F * Noise{8, 8, 6}.rough(x, y));
            }};
}

Easel lavaFall(int frame) {
    return {kTile, kTile, [&](int x, int y) { return glowing(0.58F + 0.36F * streaming(x, y, frame)); }};
}

} // namespace sw::art
