// A seg's way across the screen, whatever its look: it narrows each open column, and marks the planes that end at it.
#pragma once

#include "render/open_columns.h"
#include "render/projection.h"
#include "render/visplanes.h"
#include "render/walls.h"

namespace sw::render {

/// A seg that faces the eye and has open columns, with the parts of the frame that it changes. The pool has room.
struct SegSweep {
    /// In each open column, `share(column, inverseDepth, rows)` gives the `Slices` of the open rows. Where a wall
    /// shows, `drawWalls(column, inverseDepth, slices)` then draws it.
    void run(const View& view, const Boundary& boundary, SurfaceId floorSurface, SurfaceId ceilingSurface,
             Observer auto& observer, auto share, auto drawWalls) const {
        const Range columns{static_cast<std::int16_t>(open.next(projected.columns.first, projected.columns.end)),
                            projected.columns.end};
        std::span<Range> floor;
        std::span<Range> ceiling;
        if (boundary.endsFloor)
            floor = pool.claim(boundary.floor, floorSurface, columns);
        if (boundary.endsCeiling)
            ceiling = pool.claim(boundary.ceiling, ceilingSurface, columns);

        for (int x = columns.first; x < columns.end && !observer.done(); x = open.next(x + 1, columns.end)) {
            const float inverseDepth = projected.inverseDepth(view.slope(x));
            const Slices slices = share(x, inverseDepth, open.rows(x));
            open.narrow(x, slices.open);
            if (boundary.endsFloor)
                floor[x] = slices.floor;
            if (boundary.endsCeiling)
                ceiling[x] = slices.ceiling;
            if (!boundary.solid && slices.upper.empty() && slices.lower.empty())
                continue;
            drawWalls(x, inverseDepth, slices);
            observer.drew({x, 1 / inverseDepth, seg.line});
        }
    }

    const scene::Seg& seg;
    const scene::Line& line;
    const ProjectedSeg& projected;
    OpenColumns& open;
    VisplanePool& pool;
};

} // namespace sw::render
