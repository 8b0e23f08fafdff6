// A ray's way through a maze, from cell to cell.
#pragma once

#include "common/cell.h"
#include "common/vec2.h"

#include <algorithm>
#include <concepts>

namespace sw::render {

/// A ray's progress along one axis of a grid.
class GridAxis {
public:
    /// `start` is in map units. All the space beyond each end of the grid is one cell: -1, or `cells`.
    GridAxis(float start, float direction, int cells)
        : start_(start), inverse_(direction == 0 ? 0 : 1 / direction), step_(direction < 0 ? -1 : 1), cells_(cells),
          cell_(start < 0 ? -1 : static_cast<int>(std::min(static_cast<float>(cells), start / kCellSize))) {}

    int cell() const { return cell_; }
    bool within() const { return cell_ >= 0 && cell_ < cells_; }
    /// The ray is outside the grid and will stay there.
    bool gone() const { return !within() && (inverse_ == 0 || (cell_ < 0) == (step_ < 0)); }
    /// Where the ray leaves its cell. It is worked out afresh each time, so no error builds up.
    float exitDepth() const {
        const int edge = (cell_ + (step_ > 0 ? 1 : 0)) * kCellSize;
        return inverse_ == 0 ? __builtin_inff() : (static_cast<float>(edge) - start_) * inverse_;
    }
    void advance() { cell_ += step_; }
    /// Brings a ray that has just left the grid in at the other end. Returns how far that moves its start.
    float wrap() {
        const auto shift = static_cast<float>(-step_ * cells_ * kCellSize);
        cell_ -= step_ * cells_;
        start_ += shift;
        return shift;
    }

private:
    float start_;
    float inverse_;
    int step_;
    int cells_;
    int cell_;
};

/// `north` counts rows from the south, as the map does.
template <CellSource Cells>
Cell cellOf(const Cells& grid, int east, int north) {
    const int height = grid.height();
    const bool within = east >= 0 && east < grid.width() && north >= 0 && north < height;
    return within ? grid.at(east, height - 1 - north) : Cell::Wall;
}

} // namespace sw::render
