// Tiles that serve more than one material, or both walls and floors.
#pragma once

#include "level/art/easel.h"
#include "level/art/noise.h"

namespace sw::art {

/// An uneven surface. `strength` is in tones.
Easel mottled(Ink ink, float strength);

/// How bricks, slabs or planks are laid.
struct Bond {
    int width = 32; ///< It divides the tile, as does the height.
    int height = 16;
    int shift = 0;        ///< Of each course against the one above it.
    float variety = 0.6F; ///< In tones, from piece to piece.
    Ink joint;            ///< Without a hue, joints are shadows.
};

/// Cuts a tile into pieces with bevelled edges.
Easel laid(Easel face, const Bond& bond);
/// Irregular stones, `count` to the tile's side.
Easel cobbled(Ink ink, int count);
/// With its grain across the tile.
Easel timber();
Easel veined(Ink ink);
/// Soil with pebbles in it.
Easel soil();
/// A raised lozenge in a sunken square.
void emboss(Easel& easel, Rect square);
/// The same picture, with rows for columns.
Easel transposed(const Easel& tile);

} // namespace sw::art
