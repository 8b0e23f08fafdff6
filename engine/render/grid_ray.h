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
        : start_(start), inverse_(__builtin_fabsf(direction) < 1 / kNever ? kNever : 1 / direction),
          step_(inverse_ < 0 ? -1 : 1), cells_(cells),
          cell_(start < 0 ? -1 : static_cast<int>(std::min(static_cast<float>(cells), start / kCellSize))),
          exitEdge_(static_cast<float>((cell_ + (step_ > 0 ? 1 : 0)) * kCellSize)), exitDepth_(depthOf(exitEdge_)) {}

    int cell() const { return cell_; }
    /// 1 or -1.
    int step() const { return step_; }
    bool within() const { return static_cast<unsigned>(cell_) < static_cast<unsigned>(cells_); }
    /// The ray is outside the grid and will stay there.
    bool gone() const { return !within() && (cell_ < 0) == (step_ < 0); }

    /// Where the ray meets the line that is at `place` on this axis. It is worked out afresh each time, so no error
    /// builds up, and whoever asks about a line gets the same bits.
    float depthOf(float place) const { return (place - start_) * inverse_; }
    /// Where the ray leaves its cell, and the grid.
    float exitDepth() const { return exitDepth_; }
    float borderDepth() const { return depthOf(static_cast<float>(step_ > 0 ? cells_ * kCellSize : 0)); }
    /// The depth that the ray takes for one map unit along this axis.
    float pace() const { return __builtin_fabsf(inverse_); }
    /// How far the ray is from the edge by which it leaves its cell, at a depth.
    float unitsToExit(float depth) const { return (exitDepth_ - depth) / pace(); }
    /// How far a tunnel moves the ray's start.
    float tunnelShift() const { return static_cast<float>(-step_ * cells_ * kCellSize); }

    void advance() {
        cell_ += step_;
        exitEdge_ += static_cast<float>(step_ * kCellSize);
        exitDepth_ = depthOf(exitEdge_);
    }
    /// Brings a ray that has just left the grid in at the other end.
    void wrap() {
        cell_ -= step_ * cells_;
        start_ += tunnelShift();
        exitEdge_ += tunnelShift();
        exitDepth_ = depthOf(exitEdge_);
    }

private:
    /// The pace of a ray that runs along the other axis. It is finite, so that no product with it is undefined.
    static constexpr float kNever = 1e20F;

    float start_;
    float inverse_;
    int step_;
    int cells_;
    int cell_;
    float exitEdge_;
    float exitDepth_;
};

/// Refers to any maze, which must outlive it. `north` counts rows from the south, as the map does.
class MapGrid {
public:
    template <CellSource Cells>
    MapGrid(const Cells& cells) // NOLINT(google-explicit-constructor): a view, like std::span.
        : cells_(&cells), at_([](const void* source, int column, int row) {
              return static_cast<const Cells*>(source)->at(column, row);
          }),
          width_(cells.width()), height_(cells.height()) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int east, int north) const {
        return static_cast<unsigned>(east) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(north) < static_cast<unsigned>(height_);
    }
    /// All around the maze is wall.
    Cell cell(int east, int north) const {
        return contains(east, north) ? at_(cells_, east, height_ - 1 - north) : Cell::Wall;
    }
    bool isWall(int east, int north) const { return cell(east, north) == Cell::Wall; }

private:
    const void* cells_;
    Cell (*at_)(const void*, int, int);
    int width_;
    int height_;
};

/// A ray's progress along both axes.
struct GridWalk {
    GridWalk(const MapGrid& grid, Vec2 eye, Vec2 ray) : x(eye.x, ray.x, grid.width()), y(eye.y, ray.y, grid.height()) {}

    bool within() const { return x.within() && y.within(); }
    bool gone() const { return x.gone() || y.gone(); }
    /// Whether the ray leaves its cell to the east or the west.
    bool leavesAlongX() const { return x.exitDepth() < y.exitDepth(); }
    float exitDepth() const { return leavesAlongX() ? x.exitDepth() : y.exitDepth(); }

    void advance() {
        if (leavesAlongX())
            x.advance();
        else
            y.advance();
    }
    /// Through a tunnel, for a ray that has just left the grid. Returns how far that moves its start.
    Vec2 wrap() {
        const Vec2 shift = x.within() ? Vec2{0, y.tunnelShift()} : Vec2{x.tunnelShift(), 0};
        (x.within() ? y : x).wrap();
        return shift;
    }

    GridAxis x;
    GridAxis y;
};

/// The cell that a place on either axis is in.
inline int cellIndexOf(float place) {
    const int whole = static_cast<int>(place / kCellSize);
    return whole - int{place < static_cast<float>(whole * kCellSize)};
}

inline Vec2 middleOfCell(int east, int north) {
    return Vec2{static_cast<float>(east) + 0.5F, static_cast<float>(north) + 0.5F} * kCellSize;
}

} // namespace sw::render
