// Where the corridors of a generated maze may run, along one of its axes.
#pragma once

#include <random>
#include <vector>

namespace sw::edit {

struct LaneAxis {
    int size = 0; ///< Of the maze, in cells.
    bool mirrored = false;
    int houseEdge = 0; ///< Where the lane before the ghost house should be, or 0 for wherever it falls.
};

/// In order, from 1 to `size - 2`, and at least two cells apart. `density` is that of a `MazeStyle`.
std::vector<int> chooseLanes(const LaneAxis& axis, int density, std::mt19937& random);

} // namespace sw::edit
