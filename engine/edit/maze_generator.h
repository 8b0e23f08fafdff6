// Arcade mazes from a seed: whole ones, a part of one, or the rest of one. Each is the same on every system.
#pragma once

#include "edit/paint.h"

namespace sw::edit {

struct MazeStyle {
    static constexpr int kMost = 100; ///< Of density and of loops, which start from 0.
    static constexpr int kMaxTunnels = 8;

    int density = 75; ///< From walls three or four cells thick, to walls of one.
    int loops = 50;   ///< From long winding corridors, to a crossing at every corner.
    int tunnels = 1;  ///< From west to east, as far as there is room.
    Symmetry symmetry{.leftRight = true};
};

/// The maze has no dead end, and is symmetric but for the starts, the ghost door and a tunnel that has no twin. From
/// 7x7 it has tunnels, and from 10x7 a house for four ghosts. Both sizes are within the limits.
Maze generateMaze(int width, int height, std::uint32_t seed, const MazeStyle& style = {});

/// Only the walls and the pellets of such a maze, with no house and no tunnel.
Maze generateCorridors(int width, int height, std::uint32_t seed, const MazeStyle& style);

/// Makes new corridors in `area`, which is inside the maze, and joins them to those around it. No other cell changes,
/// and neither does a ghost house. The mirrors stand in the middle of the area.
Result<Maze> fillArea(const Maze& maze, const CellBox& area, std::uint32_t seed, const MazeStyle& style);

/// Makes corridors of the open floor, and adds the house, the start, the pellets and the tunnels that are missing.
/// What is drawn stays, but for a wall that shuts pellets in, and for a mass of wall that fills much of the maze.
Result<Maze> finishMaze(const Maze& maze, std::uint32_t seed, const MazeStyle& style);

/// The rows whose cells on the west and east borders are both open.
int countTunnels(const Maze& maze);

} // namespace sw::edit
