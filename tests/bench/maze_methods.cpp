// Four ways to draw the same frame of a maze.
#include "../render/plain_casters.h"
#include "bench.h"
#include "bsp/live_scene.h"
#include "formats/level_file.h"
#include "level/maze_sectors.h"
#include "level/vectors.h"
#include "measure/measure.h"
#include "raster/renderer.h"

namespace sw::bench {

void mazeMethods() {
    const Level level = formats::LevelFile::open(SECTORWRIGHT_SOURCE_DIR "/tests/bench/maze.level")->load(0).value();
    const Maze& maze = *level.maze();
    const bsp::LiveScene scene(wallsOf(maze));
    const render::Camera camera{.position = toVec2(cellCentre(maze, {1, 3})), .angle = 5};
    const test::SteppingCaster stepping{maze};
    const test::BlockCaster blocks(maze);
    raster::Renderer renderer;
    raster::Frame frame(640, 400);

    fmt::print("| Method | ms a frame | Frames a second |\n|---|--:|--:|\n");
    const auto row = [](std::string_view method, const std::function<void()>& draw) {
        const double ms = measure::bestMs(draw);
        fmt::print("| {} | {:.3f} | {:.0f} |\n", method, ms, 1000 / ms);
    };
    row("Fixed steps along each ray", [&] { test::drawWith(stepping, camera, frame); });
    row("Each ray against each block", [&] { test::drawWith(blocks, camera, frame); });
    row("Grid ray caster (DDA)", [&] { renderer.draw(maze, camera, frame); });
    row("BSP", [&] { renderer.draw(scene, camera, frame); });
    row("Grid ray caster, with pellets", [&] {
        renderer.draw(maze, camera, frame);
        raster::drawMazeContents(maze, {}, camera, frame);
    });
}

} // namespace sw::bench
