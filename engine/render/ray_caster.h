// A frame of a maze, straight from its grid: each column's ray steps from cell to cell until a wall stops it.
#pragma once

#include "render/grid_ray.h"
#include "render/visplanes.h"
#include "render/walls.h"

namespace sw::render {

inline constexpr scene::Sector kMazeRoom{0, kMazeCeiling, kMazeLight, kMazeFloorColour, kMazeCeilingColour};

/// Readies the sink to draw a maze's floor and ceiling.
void setMazePlanes(const View& view, const Boundary& wall, Sink auto& sink) {
    const std::int16_t horizon = pixelAfter(view.horizon, view.rows);
    setPlaneRows(view, {wall.ceiling, kMazeCeilingColour, kMazeLight}, {0, horizon}, sink);
    setPlaneRows(view, {wall.floor, kMazeFloorColour, kMazeLight}, {horizon, view.rows.end}, sink);
}

/// Draws a maze's wall in the open rows of a column, with the floor and ceiling before it. Returns what stays open.
Range drawMazeColumn(const View& view, const Boundary& wall, int column, float depth, Rgb colour, Range open,
                     Sink auto& sink) {
    const Slices slices = slice(view, wall, 1 / depth, open);
    fill(sink, column, slices.upper, colour);
    for (const Range rows : {slices.ceiling, slices.floor})
        if (!rows.empty())
            sink.drawPlane(column, rows, TileRay::of(view.eye, view.ray(column)));
    return slices.open;
}

inline Rgb mazeWallColour(float depth) {
    return shaded(kMazeWallColour, brightness(kMazeLight, depth));
}

/// Draws every pixel of the sink once, as `drawScene` would draw the maze's sectors.
template <CellSource Cells, Sink Pixels, Observer Watcher = Unobserved>
void drawGrid(const Cells& grid, const Camera& camera, Pixels& sink, Watcher&& observer = {}) {
    const View view(camera, sink.width(), sink.height());
    const Boundary wall = Boundary::wall(kMazeRoom, view.z);
    setMazePlanes(view, wall, sink);

    const int width = grid.width();
    const int height = grid.height();
    for (int column = 0; column < view.columns.end; ++column) {
        const Vec2 ray = view.ray(column);
        GridAxis x(view.eye.x, ray.x, width);
        GridAxis y(view.eye.y, ray.y, height);
        const auto inWall = [&] {
            return !x.within() || !y.within() || grid.at(x.cell(), height - 1 - y.cell()) == Cell::Wall;
        };
        Range open = view.rows;
        for (bool wasInWall = inWall(); !open.empty() && !x.gone() && !y.gone() && !observer.done();) {
            const float exitX = x.exitDepth();
            const float exitY = y.exitDepth();
            (exitX < exitY ? x : y).advance();
            if (inWall() == wasInWall)
                continue;
            const float depth = std::max(std::min(exitX, exitY), kNearDepth);
            wasInWall = !wasInWall;
            if (!wasInWall) {
                open = enterFromVoid(view, kMazeRoom, column, 1 / depth, open, sink);
                continue;
            }
            open = drawMazeColumn(view, wall, column, depth, mazeWallColour(depth), open, sink);
            observer.drew({column, depth});
        }
        fill(sink, column, open, kBackground);
    }
}

} // namespace sw::render
