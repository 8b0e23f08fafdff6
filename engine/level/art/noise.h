// Chance that is the same each time, and that joins up where a tile repeats.
#pragma once

#include "common/vec2.h"

namespace sw::art {

/// The side of a wall's or a floor's picture, in texels and in map units.
inline constexpr int kTile = 64;

/// From -1 to 1, and unrelated for any two places or seeds.
float grain(int x, int y, int seed);

/// Smooth hills from -1 to 1.
struct Noise {
    int width = 16; ///< Of a hill. It divides the period, as does the height.
    int height = 16;
    int seed = 0;
    int period = kTile;

    float at(int x, int y) const;
    /// With smaller hills on the large ones.
    float rough(int x, int y) const;
};

/// A place in a tile that is paved with irregular stones.
struct Cobble {
    /// `count` stones lie along the tile's side.
    static Cobble at(Vec2 place, int count, int seed);

    float chance = 0; ///< From -1 to 1, and the same all over one stone.
    float inside = 0; ///< Texels to the nearest joint.
    float lit = 0;    ///< From -1 to 1: how far the edge at that joint faces the top left.
};

/// From -1 to 1 and back, once in each whole turn.
float wave(float turns);

} // namespace sw::art
