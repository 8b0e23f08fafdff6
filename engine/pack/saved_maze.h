// A maze as it is edited and kept on the board.
#pragma once

#include "common/cell.h"
#include "common/maze_rules.h"
#include "pack/needs.h"

#include <array>

namespace sw::pack {

inline constexpr int kMazeSlots = 6;

struct SavedMaze {
    int width() const { return columns; }
    int height() const { return rows; }
    /// Both take a cell within the maze.
    Cell at(int column, int row) const { return cells[row * columns + column]; }
    void set(CellPos place, Cell cell) { cells[place.row * columns + place.column] = cell; }

    int columns = 0; ///< From 5 to `kMaxMazeSide`, as `rows` is.
    int rows = 0;
    MazeRules rules;
    std::array<Cell, std::size_t{kMaxMazeSide} * kMaxMazeSide> cells{};
};

} // namespace sw::pack
