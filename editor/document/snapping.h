// Where a pointer means to be. Tolerances end here: what leaves is a point on whole units.
#pragma once

#include "level/sector_level.h"

#include <functional>

namespace sw::editor {

struct Grid {
    static constexpr int kLargest = 1024;

    int size = 32; ///< In map units: a power of two.
    bool snap = true;

    Point nearest(Point p) const;
};

struct Snap {
    enum class To { Nothing, Grid, Vertex, Line, Angle };

    Point at;
    To to = To::Nothing;
};

/// The nearest within `reach`, if any. `ignored` is in order, and rules out the lines at those vertices too.
VertexId vertexNear(const SectorLevel& level, Point p, Coord reach, std::span<const VertexId> ignored = {});
LineId lineNear(const SectorLevel& level, Point p, Coord reach, std::span<const VertexId> ignored = {});
ThingId thingNear(const SectorLevel& level, Point p, Coord reach, const std::function<bool(ThingId)>& isShown);

/// To a vertex within `reach`; or else to a line within it, where a grid line crosses it; or else to the grid.
Snap snap(const SectorLevel& level, const Grid& grid, Point p, Coord reach, std::span<const VertexId> ignored = {});

} // namespace sw::editor
