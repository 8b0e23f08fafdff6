// A maze's 3-D frame on the desktop. The ray caster or the BSP finds the walls, and the picture is the same.
#pragma once

#include "bsp/live_scene.h"
#include "common/maze_scene.h"
#include "raster/frame.h"
#include "raster/statistics.h"
#include "render/grid_ray.h"
#include "render/maze_canvas.h"

namespace sw::raster {

struct Kernels;

/// Both stop after `columnLimit` wall columns, and leave the background in the columns that are still open.
Statistics castMaze(const render::MapGrid& grid, const MazeScene& scene, const render::Camera& camera, Frame& frame,
                    std::size_t columnLimit = kAllColumns);
/// `walls` is of `wallsOf` the same maze.
Statistics walkMaze(const bsp::LiveScene& walls, const render::MapGrid& grid, const MazeScene& scene,
                    const render::Camera& camera, Frame& frame, std::size_t columnLimit = kAllColumns);

class FrameCanvas final : public render::MazeCanvas {
public:
    /// `frame` outlives the canvas.
    explicit FrameCanvas(Frame& frame);

    render::Paint paintOf(Rgb colour) const override { return render::Paint{toPixel(colour)}; }
    void fill(int column, render::Range rows, render::Paint paint) override;
    void blend(int column, render::Range rows, render::Paint topPaint, render::Paint bottomPaint) override;

private:
    Frame& frame_;
    const Kernels& kernels_;
};

} // namespace sw::raster
