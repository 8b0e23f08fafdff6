// Why a maze cannot be played, for the editor's checks and the board alike.
#pragma once

#include "pacman/lee_wave.h"

namespace sw::pacman {

struct Playability {
    bool playable() const { return starts == 1 && pellets > 0 && unreachable == 0; }

    int starts = 0;
    int pellets = 0;     ///< Power pellets too.
    int unreachable = 0; ///< Pellets that no start leads to. Without a start, none are counted.
    CellPos start;       ///< Each of these three is the first in reading order, if there is one.
    CellPos secondStart;
    CellPos firstUnreachable;
};

/// Leaves in `wave` the player's distances from the starts.
Playability assess(const MazeGrid& grid, LeeWave& wave);

} // namespace sw::pacman
