// A hall whose views take many visplanes, with a quiet porch to its west.
#pragma once

#include "formats/profile_files.h"
#include "level/target.h"
#include "support/freedoom.h"
#include "support/sketch.h"

namespace sw::test {

/// `tiles` by `tiles` sectors of 64 units, north-east of the origin, each with a light of its own. With 10 or more,
/// the views along the diagonals overflow.
inline Sketch busyHallSketch(int tiles) {
    Sketch sketch;
    for (int row = 0; row < tiles; ++row)
        for (int column = 0; column < tiles; ++column)
            sketch.sector({rectangle(64 * column, 64 * row, 64 * column + 64, 64 * row + 64)}, 0, 128,
                          100 + row * tiles + column);
    return sketch;
}

/// The player starts in the porch, facing away. The passage is the last sector.
inline SectorLevel busyHall(int tiles) {
    return busyHallSketch(tiles)
        .sector({rectangle(-576, 0, -512, 64)})
        .sector({rectangle(-512, 0, 0, 64)})
        .thing(-544, 32, 180)
        .level();
}

inline SectorLevel forPort(const SectorLevel& level, const std::string& port) {
    return must(withTold(level, formats::installedProfiles(), "doom2", port));
}

} // namespace sw::test
