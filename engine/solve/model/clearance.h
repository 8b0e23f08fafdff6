// Which cells of a tile a square is over a line or a thing from, and in which it has room.
#pragma once

#include "solve/model/cells.h"
#include "world/sides.h"

#include <vector>

namespace sw::solve {

/// A solid thing.
struct Pillar {
    world::Vector place;
    world::Fixed radius = 0;
};

/// What is in the way at any height.
struct Barriers {
    std::vector<world::Stretch> walls;
    std::vector<Pillar> pillars;
};

// These are of a square of that radius, at the centre of each cell.
Mask cellsOver(Tile tile, const world::Stretch& line, world::Fixed radius);
Mask cellsOver(Tile tile, const Pillar& pillar, world::Fixed radius);
Mask freeCells(Tile tile, const Barriers& barriers, world::Fixed radius);

Mask cellsBehind(Tile tile, Mask among, const world::Stretch& line);

/// Those in which the player has room at some place, to within a unit. An exact fit needs a trick, and does not count.
Mask cellsWithRoomSomewhere(Tile tile, Mask among, const Barriers& barriers);

} // namespace sw::solve
