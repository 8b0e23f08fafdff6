// Four ways to draw the same frame of a maze.
#include "bench.h"
#include "bsp/live_scene.h"
#include "formats/level_file.h"
#include "level/maze_sectors.h"
#include "level/vectors.h"
#include "measure/measure.h"
#include "raster/maze_frame.h"
#include "raster/plain_casters.h"
#include "render/maze_camera.h"
#include "render/maze_painter.h"

namespace sw::bench {

void mazeMethods() {
    const Level level = formats::LevelFile::open(SECTORWRIGHT_SOURCE_DIR "/tests/bench/maze.level")->load(0).value();
    const Maze& maze = *level.maze();
    const bsp::LiveScene scene(wallsOf(maze));
    const render::Camera camera{.position = toVec2(cellCentre(maze, {1, 3})), .angle = 5};
    const raster::SteppingCaster stepping{maze};
    const raster::BlockCaster blocks(maze);
    raster::Frame frame(640, 400);

    fmt::print("| Method | ms a frame | Frames a second |\n|---|--:|--:|\n");
    const auto row = [](std::string_view method, const std::function<void()>& draw) {
        const double ms = measure::bestMs(draw);
        fmt::print("| {} | {:.3f} | {:.0f} |\n", method, ms, 1000 / ms);
    };
    // The painter puts a wall at the first edge of a cell from the depth on, so what was overshot is taken back.
    const auto drawWith = [&](const auto& caster) {
        raster::FrameCanvas canvas(frame);
        const MazeScene contents;
        render::MazePainter painter(maze, contents, camera, canvas, frame.width(), frame.height());
        const render::View& view = painter.view();
        for (int column = 0; column < frame.width(); ++column) {
            const float depth = caster.depth(view.eye, view.ray(column)) - stepping.step;
            painter.paintColumn(column, [depth] { return render::WallCrossing{depth}; });
        }
    };
    row("Fixed steps along each ray", [&] { drawWith(stepping); });
    row("Each ray against each block", [&] { drawWith(blocks); });
    row("Grid ray caster (DDA)", [&] { raster::castMaze(maze, {}, camera, frame); });
    row("BSP", [&] { raster::walkMaze(scene, maze, {}, camera, frame); });
    const render::Camera chase = render::playCamera(maze, camera.position, camera.angle, true);
    row("Chase camera, ray caster", [&] { raster::castMaze(maze, {.chase = true}, chase, frame); });
    row("Chase camera, BSP", [&] { raster::walkMaze(scene, maze, {.chase = true}, chase, frame); });
}

} // namespace sw::bench
