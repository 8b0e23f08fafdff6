#include "bsp/live_scene.h"
#include "level/maze_sectors.h"
#include "level/vectors.h"
#include "plain_casters.h"
#include "raster/renderer.h"
#include "reference.h"
#include "support/catch.h"
#include "support/random_levels.h"

#include <set>

using namespace sw;
using namespace sw::test;
using render::Camera;

namespace {

constexpr int kMazeWidth = 161;
constexpr int kMazeHeight = 100;
constexpr Rgb kRed = Rgb::of(0xFF0000);

Maze randomWalledMaze(Dice& dice) {
    constexpr std::array kKinds{Cell::Wall, Cell::Pellet, Cell::Pellet, Cell::PowerPellet, Cell::Empty};
    Maze maze = Maze::walled(dice.whole(5, 20), dice.whole(5, 20));
    for (const CellPos cell : maze.find(Cell::Empty))
        maze = maze.with(std::array{cell}, kKinds[dice.whole(0, 4)]);
    return maze.with(std::array{CellPos{2, 2}}, Cell::Pellet);
}

Vec2 centre(const Maze& maze, CellPos cell) {
    return toVec2(cellCentre(maze, cell));
}

Vec2 placeIn(Dice& dice, const Maze& maze, float spread) {
    const std::vector<CellPos> cells = maze.find(Cell::Pellet);
    return centre(maze, cells[dice.whole(0, static_cast<int>(cells.size()) - 1)]) +
           Vec2{dice.real(-spread, spread), dice.real(-spread, spread)};
}

Camera cameraIn(Dice& dice, const Maze& maze) {
    return {placeIn(dice, maze, 31), dice.real(10, 80), dice.real(0, 360), dice.real(-15, 15), dice.real(60, 110)};
}

raster::Frame bare(const auto& level, const Camera& camera) {
    raster::Frame frame(kMazeWidth, kMazeHeight);
    raster::Renderer().draw(level, camera, frame);
    return frame;
}

raster::Frame whole(const auto& grid, const Camera& camera, std::span<const GhostSprite> ghosts = {}) {
    raster::Frame frame = bare(grid, camera);
    raster::drawMazeContents(grid, ghosts, camera, frame);
    return frame;
}

/// Every sprite of the maze against a depth for each pixel. It shares only the art with the renderer.
void drawByDepthBuffer(const Maze& maze, std::span<const GhostSprite> ghosts, const Camera& camera,
                       raster::Frame& frame) {
    const render::View view(camera, kMazeWidth, kMazeHeight);
    const BlockCaster walls(maze);
    for (int column = 0; column < kMazeWidth; ++column) {
        std::vector<float> depths(kMazeHeight, walls.depth(view.eye, view.ray(column)));
        const auto draw = [&](Vec2 place, float radius, const GhostSprite* ghost) {
            const Vec2 seen = view.transform(place);
            const float across = view.slope(column) * seen.y - seen.x;
            if (std::abs(across) >= radius || seen.y < render::kNearestSprite)
                return;
            const render::SpriteColumn art = ghost ? render::ghostColumn(*ghost, dot(ghost->facing, view.right), across)
                                                   : render::pelletColumn(radius, across);
            for (int row = 0; row < kMazeHeight; ++row) {
                const float height = view.z + (view.horizon - static_cast<float>(row) - 0.5F) * seen.y / view.focal;
                for (const render::Post& post : art.posts()) {
                    if (height < post.top && height >= post.bottom && seen.y <= depths[row]) {
                        depths[row] = seen.y;
                        frame.column(column)[row] =
                            raster::toPixel(render::shaded(post.colour, render::spriteBrightness(seen.y)));
                    }
                }
            }
        };
        for (const GhostSprite& ghost : ghosts)
            draw(ghost.position, render::kGhostRadius, &ghost);
        for (const CellPos cell : maze.find(Cell::Pellet))
            draw(centre(maze, cell), render::kPelletRadius, nullptr);
        for (const CellPos cell : maze.find(Cell::PowerPellet))
            draw(centre(maze, cell), render::kPowerPelletRadius, nullptr);
    }
}

struct WatchedGrid {
    int width() const { return maze.width(); }
    int height() const { return maze.height(); }
    Cell at(int column, int row) const {
        read.insert({column, row});
        return maze.at(column, row);
    }

    Maze maze;
    mutable std::set<CellPos> read;
};

} // namespace

TEST_CASE("fixed steps, block intersection, the ray caster and the BSP find the same walls") {
    int columns = 0;
    int jumpedCorners = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Maze maze = randomWalledMaze(dice);
        const Camera camera = cameraIn(dice, maze);
        const render::View view(camera, kMazeWidth, kMazeHeight);
        const BlockCaster blocks(maze);
        raster::Frame frame(kMazeWidth, kMazeHeight);
        for (const render::WallColumn& wall : raster::Renderer().draw(maze, camera, frame).rays) {
            REQUIRE(blocks.depth(view.eye, view.ray(wall.column)) == Approx(wall.depth).epsilon(1e-4));
            const float overshoot = SteppingCaster{maze}.depth(view.eye, view.ray(wall.column)) - wall.depth;
            REQUIRE(overshoot > -0.01F);
            jumpedCorners += overshoot > SteppingCaster::kStep + 0.01F;
            ++columns;
        }
        drawWith(blocks, camera, frame);
        REQUIRE(differences(frame, bare(bsp::LiveScene(wallsOf(maze)), camera)) <= 2);
    }
    CHECK(columns == 100 * kMazeWidth);
    CHECK(jumpedCorners < columns / 200);
}

TEST_CASE("over either renderer, sprites are hidden by walls and by each other as a depth buffer would hide them") {
    int spritePixels = 0;
    for (unsigned seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Maze maze = randomWalledMaze(dice);
        const Camera camera = cameraIn(dice, maze);
        std::vector<GhostSprite> ghosts(8);
        for (GhostSprite& ghost : ghosts)
            ghost = {placeIn(dice, maze, 9), heading(dice.real(0, 360)), kRed,
                     static_cast<GhostSprite::Look>(dice.whole(0, 3))};
        for (const raster::Frame& walls : {bare(maze, camera), bare(bsp::LiveScene(wallsOf(maze)), camera)}) {
            raster::Frame drawn = walls;
            raster::Frame expected = walls;
            raster::drawMazeContents(maze, ghosts, camera, drawn);
            drawByDepthBuffer(maze, ghosts, camera, expected);
            REQUIRE(differences(drawn, expected) <= 2);
            spritePixels += differences(drawn, walls);
        }
    }
    CHECK(spritePixels > 80 * kMazeWidth * kMazeHeight / 20);
}

TEST_CASE("a tunnel looks like a corridor that goes on into the other side of the maze") {
    const Maze room = Maze::walled(7, 7)
                          .with(std::array{CellPos{0, 3}, CellPos{6, 3}, CellPos{1, 3}}, Cell::Pellet)
                          .with(std::array{CellPos{4, 3}}, Cell::Wall);
    std::vector<Cell> cells;
    for (int row = 0; row < 7; ++row)
        for (int column = 0; column < 14; ++column)
            cells.push_back(room.at(column % 7, row));
    const Maze twice(14, 7, cells);
    const Camera camera{.position = centre(room, {5, 3}) + Vec2{3, 5}, .angle = 4};
    const std::array here{GhostSprite{centre(room, {2, 3}), {1, 0}, kRed}};
    const std::array there{GhostSprite{centre(twice, {9, 3}), {1, 0}, kRed}};
    CHECK(differences(whole(room, camera, here), whole(twice, camera, there)) <= 2);
    CHECK(differences(whole(room, camera, here), whole(room, camera)) > 100);

    const Maze blind = room.with(std::array{CellPos{0, 3}}, Cell::Wall).with(std::array{CellPos{6, 3}}, Cell::Empty);
    CHECK(whole(blind, camera, here) == bare(blind, camera));
}

TEST_CASE("a ghost door stands across its gap, and the ghost behind it shows through") {
    const Maze maze = Maze::walled(5, 7)
                          .with(std::array{CellPos{1, 3}, CellPos{3, 3}}, Cell::Wall)
                          .with(std::array{CellPos{2, 3}}, Cell::GhostDoor);
    const Camera camera{.position = centre(maze, {2, 5}), .angle = 90};
    const std::array ghost{GhostSprite{centre(maze, {2, 2}), {0, -1}, kRed}};
    const raster::Frame door = whole(maze, camera);
    CHECK(differences(door, bare(maze, camera)) > 200);
    CHECK(differences(door, whole(maze, camera, ghost)) > 200);
    const render::View view(camera, kMazeWidth, kMazeHeight);
    const int rail = static_cast<int>(view.horizon + (camera.z - 34) * view.focal / (2 * kCellSize));
    CHECK(whole(maze, camera, ghost).at(kMazeWidth / 2, rail) == door.at(kMazeWidth / 2, rail));
}

TEST_CASE("from above, the pellets behind a wall show over it") {
    const Maze maze = Maze::walled(9, 5)
                          .with(std::array{CellPos{2, 1}, CellPos{2, 2}, CellPos{2, 3}}, Cell::Wall)
                          .with(std::array{CellPos{7, 2}}, Cell::PowerPellet);
    const Camera inside{.position = centre(maze, {1, 2})};
    const Camera above{.position = inside.position, .z = 300, .pitch = -30};
    CHECK(whole(maze, inside) == bare(maze, inside));
    CHECK(whole(maze, above) != bare(maze, above));
}

TEST_CASE("a frame of the largest maze reads only the cells in sight") {
    Maze maze = Maze::walled(Maze::kMaxSize, Maze::kMaxSize);
    maze = maze.with(maze.find(Cell::Empty), Cell::Pellet);
    std::vector<CellPos> wall(Maze::kMaxSize);
    for (int row = 0; row < Maze::kMaxSize; ++row)
        wall[row] = {105, row};
    const WatchedGrid grid{maze.with(wall, Cell::Wall)};
    const Camera camera{.position = centre(maze, {100, 100})};
    CHECK(whole(grid, camera) != bare(grid, camera));
    CHECK(grid.read.size() < 40);
}
