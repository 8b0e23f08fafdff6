// Painting the cells of a maze.
#pragma once

#include "common/cell_strokes.h"
#include "level/error.h"
#include "level/maze.h"

#include <functional>

namespace sw::edit {

using sw::Symmetry;

/// A rectangle of cells.
struct CellBox {
    CellPos corner; ///< The north-west one.
    int width = 1;
    int height = 1;

    static CellBox spanning(CellPos a, CellPos b);
    CellPos last() const { return {corner.column + width - 1, corner.row + height - 1}; }
    /// Larger by so many cells on each side.
    CellBox grown(int by) const { return {{corner.column - by, corner.row - by}, width + 2 * by, height + 2 * by}; }
    bool contains(CellPos p) const {
        return p.column >= corner.column && p.column <= last().column && p.row >= corner.row && p.row <= last().row;
    }
};

/// Cells that were lifted out of a maze, in rows of one length from north to south. There is at least one.
using Patch = std::vector<std::vector<Cell>>;

/// A straight run from one cell to another, both included, in which each shares a side with the next.
std::vector<CellPos> cellsBetween(CellPos from, CellPos to);
/// In reading order.
std::vector<CellPos> cellsOf(const CellBox& box, bool filled = true);
/// The place itself, then its reflections.
std::vector<CellPos> reflections(const Maze& maze, CellPos place, Symmetry symmetry);

/// Places outside the maze are ignored. A maze has one player start, so painting another moves it, and it is neither
/// reflected nor covered by a reflection.
Maze paint(const Maze& maze, std::span<const CellPos> places, Cell cell, Symmetry symmetry = {});

/// Paints all the cells of one kind that are joined to `seed` by their sides.
Maze flood(const Maze& maze, CellPos seed, Cell cell, Symmetry symmetry = {});

/// The cells that can be reached from `seeds` through those that are `open`.
std::vector<CellPos> spread(const Maze& maze, std::span<const CellPos> seeds, bool throughTunnels,
                            const std::function<bool(CellPos)>& open);

/// Whether the cell is in an empty square of two by two, and so in no corridor.
bool isOpenFloor(const Maze& maze, CellPos place);

/// A corridor of pellets from corner to corner. Open floor that it enters turns into wall first, and starts, power
/// pellets and ghost doors in its way stay.
Maze carve(const Maze& maze, std::span<const CellPos> corners, Symmetry symmetry = {});

inline constexpr int kLeastHouseWidth = 5;
inline constexpr int kLeastHouseHeight = 3;
/// Walls with a door in the middle of the north side, round a row of four ghosts, or of two in the narrowest.
Patch ghostHouse(int width, int height, int ghostRow);

/// Puts a pellet on every empty cell that the player can reach.
Result<Maze> fillWithPellets(const Maze& maze);

Patch lift(const Maze& maze, const CellBox& box);
Patch flipped(Patch patch, bool leftRight);
/// Paints a patch with its north-west cell at `corner`.
Maze lay(const Maze& maze, const Patch& patch, CellPos corner, Symmetry symmetry = {});

/// Columns and rows come and go just inside the east and south borders, so the border wall and its tunnels stay.
Result<Maze> resized(const Maze& maze, int width, int height);

} // namespace sw::edit
