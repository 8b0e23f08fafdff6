// A maze as a sector level, and where its cells lie on the map.
#pragma once

#include "level/maze.h"
#include "level/sector_level.h"

namespace sw {

Point cellCentre(const Maze& maze, CellPos cell);

/// The cell may be outside the maze.
CellPos cellAt(const Maze& maze, Point p);

/// One sector whose straight walls are single lines, which looks just as the ray caster draws the maze. Openings in
/// the border are walled up, pellets become pick-ups and ghosts become spectres.
SectorLevel wallsOf(const Maze& maze);

/// The same as a level that can be finished: the wall that ends the longest walk is an exit switch under a sign.
SectorLevel toSectors(const Maze& maze);

} // namespace sw
