#include "level/maze_sectors.h"
#include "level/vectors.h"
#include "raster/maze_frame.h"
#include "raster/plain_casters.h"
#include "reference.h"
#include "render/maze_art.h"
#include "render/maze_camera.h"
#include "render/maze_painter.h"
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

/// Unless it is `walled`, its border has tunnels and blind openings.
Maze randomMaze(Dice& dice, bool walled) {
    constexpr std::array kKinds{Cell::Wall, Cell::Pellet, Cell::Pellet, Cell::PowerPellet, Cell::Empty};
    Maze maze = Maze::walled(dice.whole(5, 20), dice.whole(5, 20));
    if (!walled)
        maze = maze.with(maze.find(Cell::Wall), Cell::Empty);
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
    return {placeIn(dice, maze, 31), dice.real(10, 50), dice.real(0, 360), dice.real(-15, 15), dice.real(60, 110)};
}

std::vector<GhostSprite> randomGhosts(Dice& dice, const Maze& maze) {
    std::vector<GhostSprite> ghosts(kMaxGhosts);
    for (GhostSprite& ghost : ghosts)
        ghost = {placeIn(dice, maze, 9), heading(dice.real(0, 360)), kRed,
                 static_cast<GhostSprite::Look>(dice.whole(0, 3))};
    return ghosts;
}

raster::Frame cast(const render::MapGrid& grid, const Camera& camera, const MazeScene& scene = {}) {
    raster::Frame frame(kMazeWidth, kMazeHeight);
    raster::castMaze(grid, scene, camera, frame);
    return frame;
}

/// The pixels of an area in which red is much the strongest channel. No wall's own colour is like that.
int reddish(const raster::Frame& frame, render::Range columns = {0, kMazeWidth},
            render::Range rows = {0, kMazeHeight}) {
    int count = 0;
    for (int column = columns.first; column < columns.end; ++column) {
        for (int row = rows.first; row < rows.end; ++row) {
            const Rgb colour = Rgb::of(frame.at(column, row));
            count += int{colour.red > 20 + 2 * std::max(colour.green, colour.blue)};
        }
    }
    return count;
}

int countColour(const raster::Frame& frame, Rgb colour, render::Range columns = {0, kMazeWidth}) {
    const auto pixels = frame.pixels().subspan(std::size_t{kMazeHeight} * columns.first,
                                               std::size_t{kMazeHeight} * (columns.end - columns.first));
    return static_cast<int>(std::ranges::count(pixels, raster::toPixel(colour)));
}

/// Every pellet of the maze against a depth for each pixel. It shares only the art with the renderer.
std::vector<bool> pelletPixels(const Maze& maze, const Camera& camera) {
    const render::View view(camera, kMazeWidth, kMazeHeight);
    const raster::BlockCaster walls(maze);
    std::vector<bool> covered(std::size_t{kMazeWidth} * kMazeHeight);
    const auto cover = [&](int column, float wallDepth, Vec2 place, float radius) {
        const Vec2 seen = view.transform(place);
        const float across = view.slope(column) * seen.y - seen.x;
        if (std::abs(across) >= radius || seen.y < render::MazeSprites::kNearest || seen.y > wallDepth)
            return;
        const render::SpriteColumn art = render::pelletColumn(radius, across);
        for (int row = 0; row < kMazeHeight; ++row) {
            const float height = view.z + (view.horizon - static_cast<float>(row) - 0.5F) * seen.y / view.focal;
            for (const render::Post& post : art.posts())
                if (height < post.top && height >= post.bottom)
                    covered[column * kMazeHeight + row] = true;
        }
    };
    const std::vector<CellPos> pellets = maze.find(Cell::Pellet);
    const std::vector<CellPos> powerPellets = maze.find(Cell::PowerPellet);
    for (int column = 0; column < kMazeWidth; ++column) {
        const float wallDepth = walls.depth(view.eye, view.ray(column));
        for (const CellPos cell : pellets)
            cover(column, wallDepth, centre(maze, cell), render::kPelletRadius);
        for (const CellPos cell : powerPellets)
            cover(column, wallDepth, centre(maze, cell), render::kPowerPelletRadius);
    }
    return covered;
}

/// A corridor that runs east from (1, 3), and turns north at (4, 3). A sealed cell lies just south of it.
Maze elbow() {
    const Maze room = Maze::walled(7, 7);
    const std::array<CellPos, 7> open{{{1, 3}, {2, 3}, {3, 3}, {4, 3}, {4, 2}, {4, 1}, {3, 5}}};
    return room.with(room.find(Cell::Empty), Cell::Wall).with(open, Cell::Empty);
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

TEST_CASE("fixed steps, block intersection and the ray caster find the same walls") {
    int columns = 0;
    int jumpedCorners = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Maze maze = randomMaze(dice, seed % 2 == 0);
        const Camera camera = cameraIn(dice, maze);
        const render::View view(camera, kMazeWidth, kMazeHeight);
        const raster::BlockCaster blocks(maze);
        const raster::SteppingCaster stepping{maze};
        raster::Frame frame(kMazeWidth, kMazeHeight);
        for (const render::WallColumn& wall : raster::castMaze(maze, {}, camera, frame).rays) {
            REQUIRE(blocks.depth(view.eye, view.ray(wall.column)) == Approx(wall.depth).epsilon(1e-4));
            const float overshoot = stepping.depth(view.eye, view.ray(wall.column)) - wall.depth;
            REQUIRE(overshoot > -0.01F);
            jumpedCorners += overshoot > stepping.step + 0.01F;
            ++columns;
        }
    }
    CHECK(columns == 100 * kMazeWidth);
    CHECK(jumpedCorners < columns / 200);
}

TEST_CASE("the ray caster and the BSP give the same picture of a maze, from inside, in the chase and in flight") {
    int frames = 0;
    int unequal = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Maze maze = randomMaze(dice, seed % 2 == 0);
        const bsp::LiveScene walls(wallsOf(maze));
        const std::vector<GhostSprite> ghosts = randomGhosts(dice, maze);
        const auto compare = [&](const Camera& camera, const MazeScene& scene) {
            CAPTURE(seed, frames);
            raster::Frame walked(kMazeWidth, kMazeHeight);
            raster::walkMaze(walls, maze, scene, camera, walked);
            REQUIRE(countColour(walked, {}) < kMazeWidth * kMazeHeight / 50);
            // A ray that passes through a corner, to within rounding, may take either side of it.
            const int wrong = differences(cast(maze, camera, scene), walked);
            REQUIRE(wrong <= kMazeHeight);
            ++frames;
            unequal += int{wrong > 0};
        };
        for (int view = 0; view < 4; ++view) {
            const MazeScene::Player player{placeIn(dice, maze, 20), {1, 0}};
            for (const bool chase : {false, true})
                compare(render::playCamera(maze, player.position, dice.real(0, 360), chase),
                        {.ghosts = ghosts, .player = player, .chase = chase});
            compare({{dice.real(-300, 1500), dice.real(-300, 1500)}, dice.real(-50, 300), dice.real(0, 360), -20},
                    {.ghosts = ghosts});
        }
    }
    CHECK(unequal <= frames / 100);
}

TEST_CASE("pellets are hidden by walls as a depth buffer would hide them") {
    int spritePixels = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Maze maze = randomMaze(dice, true);
        const Camera camera = cameraIn(dice, maze);
        const Maze eaten =
            maze.with(maze.find(Cell::Pellet), Cell::Empty).with(maze.find(Cell::PowerPellet), Cell::Empty);
        const raster::Frame full = cast(maze, camera);
        const raster::Frame bare = cast(eaten, camera);
        const std::vector<bool> expected = pelletPixels(maze, camera);
        int wrong = 0;
        for (std::size_t pixel = 0; pixel < expected.size(); ++pixel)
            wrong += int{expected[pixel] != (full.pixels()[pixel] != bare.pixels()[pixel])};
        REQUIRE(wrong <= 2);
        spritePixels += differences(full, bare);
    }
    CHECK(spritePixels > 60 * kMazeWidth * kMazeHeight / 200);
}

TEST_CASE("a nearer ghost covers a farther one, whichever comes first") {
    const Maze maze = elbow();
    const Camera camera{.position = centre(maze, {1, 3})};
    const GhostSprite near{centre(maze, {3, 3}), {-1, 0}, kRed};
    const GhostSprite far{centre(maze, {4, 3}), {-1, 0}, Rgb::of(0x00FF00)};
    for (const std::array<GhostSprite, 2>& ghosts : {std::array{near, far}, std::array{far, near}})
        CHECK(Rgb::of(cast(maze, camera, {.ghosts = ghosts}).at(kMazeWidth / 2, kMazeHeight / 2 + 10)) == kRed);
}

TEST_CASE("at a stop before a wall, its top, its foot and the ways to either side are in view") {
    const Maze maze = elbow();
    const Camera camera = render::playCamera(maze, centre(maze, {4, 3}), 0, false);
    const raster::Frame frame = cast(maze, camera);
    const render::View view(camera, kMazeWidth, kMazeHeight);
    const float depth = 5 * kCellSize - camera.position.x;
    const auto greenAt = [&](float height) {
        const int row = static_cast<int>(view.horizon + (camera.z - height) * view.focal / depth);
        return Rgb::of(frame.at(kMazeWidth / 2, row)).green;
    };
    CHECK(greenAt(1) > 4 * greenAt(render::kWallHeight / 2));
    CHECK(greenAt(render::kWallHeight - 1) > 4 * greenAt(render::kWallHeight / 2));

    // The way is open to the left, where the floor goes on, and shut to the right, where a wall rises.
    const int aboveTheWall = static_cast<int>(view.horizon + (camera.z - render::kWallHeight) * view.focal / depth) - 3;
    CHECK(frame.at(2, aboveTheWall) == frame.at(kMazeWidth / 2, aboveTheWall));
    CHECK(frame.at(kMazeWidth - 3, aboveTheWall) != frame.at(kMazeWidth / 2, aboveTheWall));
}

TEST_CASE("a ghost's light comes round a corner, and not through a wall") {
    const Maze maze = elbow();
    const Camera camera{.position = centre(maze, {1, 3})};
    const auto withGhostAt = [&](CellPos cell, GhostSprite::Look look = GhostSprite::Look::Plain) {
        const std::array ghosts{GhostSprite{centre(maze, cell), {0, -1}, kRed, look}};
        return cast(maze, camera, {.ghosts = ghosts});
    };
    CHECK(reddish(cast(maze, camera)) == 0);
    CHECK(reddish(withGhostAt({4, 1})) > 500);
    CHECK(reddish(withGhostAt({4, 2})) > reddish(withGhostAt({4, 1})));
    CHECK(withGhostAt({3, 5}) == cast(maze, camera));
    CHECK(withGhostAt({4, 1}, GhostSprite::Look::Eyes) == cast(maze, camera));
}

TEST_CASE("a ghost behind or beside the player has a sign on that side, which grows as it nears") {
    const Maze maze = elbow();
    const auto seenFrom = [&](CellPos cell, CellPos ghost) {
        const std::array ghosts{GhostSprite{centre(maze, ghost), {1, 0}, kRed}};
        const MazeScene::Player player{centre(maze, cell), {1, 0}};
        return cast(maze, render::playCamera(maze, player.position, 0, false), {.ghosts = ghosts, .player = player});
    };
    const render::Range left{0, kMazeWidth / 4};
    const render::Range middle{kMazeWidth / 3, kMazeWidth * 2 / 3};
    CHECK(countColour(seenFrom({4, 3}, {1, 3}), kRed, middle) > 20);
    CHECK(countColour(seenFrom({4, 3}, {2, 3}), kRed, middle) > countColour(seenFrom({4, 3}, {1, 3}), kRed, middle));
    CHECK(countColour(seenFrom({4, 3}, {4, 1}), kRed, left) > 20);
    CHECK(countColour(seenFrom({4, 3}, {4, 1}), kRed, middle) == 0);
    CHECK(countColour(seenFrom({1, 3}, {4, 1}), kRed) == 0);
}

TEST_CASE("the next turn's arrow is on its side, and fruit, points and the chased player show") {
    const Maze maze = elbow();
    const Vec2 place = centre(maze, {2, 3});
    const auto frameOf = [&](const MazeScene& scene) {
        return cast(maze, render::playCamera(maze, place, 0, scene.chase), scene);
    };
    const MazeScene::Player player{place, {1, 0}, 0.2F};
    MazeScene::Player turning = player;
    turning.turn = Turn::Left;
    CHECK(countColour(frameOf({.player = player}), render::kPlayerColour) == 0);
    CHECK(countColour(frameOf({.player = turning}), render::kPlayerColour, {0, kMazeWidth / 2}) > 30);
    CHECK(countColour(frameOf({.player = turning}), render::kPlayerColour, {kMazeWidth / 2, kMazeWidth}) == 0);
    CHECK(countColour(frameOf({.player = player, .chase = true}), render::kPlayerColour) > 80);

    const MazeScene::Bonus fruit{Fruit::Apple, centre(maze, {3, 3})};
    CHECK(reddish(frameOf({.player = player, .fruit = fruit})) > 100);
    const auto withPoints = [&](int points) { return frameOf({.player = player, .popUp = MazeScene::PopUp{points}}); };
    CHECK(differences(withPoints(200), frameOf({.player = player})) > 100);
    CHECK(withPoints(200) != withPoints(400));
}

TEST_CASE("a fruit in 3-D has the shape of its picture") {
    for (int kind = 0; kind < kFruitKinds; ++kind) {
        int wrong = 0;
        for (int x = 0; x < kFruitSide; ++x) {
            const auto fruit = static_cast<Fruit>(kind);
            const render::SpriteColumn art =
                render::fruitColumn(fruit, static_cast<float>(x) + 0.5F - render::kFruitRadius);
            for (int y = 0; y < kFruitSide; ++y) {
                const float height = static_cast<float>(kFruitSide - y) - 0.5F;
                std::optional<Rgb> colour;
                for (const render::Post& post : art.posts())
                    if (height <= post.top && height >= post.bottom)
                        colour = post.colour;
                std::optional<Rgb> flat;
                for (const FruitStroke& stroke : strokesOf(fruit))
                    if (stroke.covers(2 * x + 1, 2 * y + 1))
                        flat = stroke.colour;
                wrong += int{colour != flat};
            }
        }
        CHECK(wrong <= 4);
    }
}

TEST_CASE("a tunnel looks like a corridor that goes on into the other side of the maze") {
    const Maze open = Maze::walled(7, 7);
    const std::array<CellPos, 6> corridor{{{0, 3}, {1, 3}, {2, 3}, {3, 3}, {5, 3}, {6, 3}}};
    const Maze room = open.with(open.find(Cell::Empty), Cell::Wall).with(corridor, Cell::Pellet);
    std::vector<Cell> cells;
    for (int row = 0; row < 7; ++row)
        for (int column = 0; column < 14; ++column)
            cells.push_back(room.at(column % 7, row));
    const Maze twice(14, 7, cells);
    const Camera camera{.position = centre(room, {5, 3}) + Vec2{3, 5}, .angle = 4};
    const std::array here{GhostSprite{centre(room, {2, 3}), {1, 0}, kRed}};
    const std::array there{GhostSprite{centre(twice, {9, 3}), {1, 0}, kRed}};
    CHECK(differences(cast(room, camera, {.ghosts = here}), cast(twice, camera, {.ghosts = there})) <= 2);
    CHECK(differences(cast(room, camera, {.ghosts = here}), cast(room, camera)) > 100);

    const Maze blind = room.with(std::array{CellPos{0, 3}}, Cell::Wall);
    CHECK(cast(blind, camera, {.ghosts = here}) == cast(blind, camera));
}

TEST_CASE("a ghost door stands across its gap, and the ghost behind it shows through") {
    const Maze gap = Maze::walled(5, 7).with(std::array{CellPos{1, 3}, CellPos{3, 3}}, Cell::Wall);
    const Maze maze = gap.with(std::array{CellPos{2, 3}}, Cell::GhostDoor);
    const Camera camera{.position = centre(maze, {2, 5}), .angle = 90};
    const std::array ghost{GhostSprite{centre(maze, {2, 2}), {0, -1}, kRed}};
    const raster::Frame door = cast(maze, camera);
    const raster::Frame haunted = cast(maze, camera, {.ghosts = ghost});
    CHECK(differences(door, cast(gap, camera)) > 200);
    CHECK(countColour(haunted, kRed) > 200);
    const render::View view(camera, kMazeWidth, kMazeHeight);
    const int rail = static_cast<int>(view.horizon + (camera.z - 20.5F) * view.focal / (2 * kCellSize));
    CHECK(haunted.at(kMazeWidth / 2, rail) == door.at(kMazeWidth / 2, rail));
}

TEST_CASE("from above, the pellets behind a wall show over it") {
    const Maze bare = Maze::walled(9, 5).with(std::array{CellPos{2, 1}, CellPos{2, 2}, CellPos{2, 3}}, Cell::Wall);
    const Maze maze = bare.with(std::array{CellPos{7, 2}}, Cell::PowerPellet);
    const Camera inside{.position = centre(maze, {1, 2})};
    const Camera above{.position = inside.position, .z = 300, .pitch = -30};
    CHECK(cast(maze, inside) == cast(bare, inside));
    CHECK(cast(maze, above) != cast(bare, above));
}

TEST_CASE("the eye stays out of the wall at a corner that is cut") {
    const Maze maze = elbow();
    for (int angle = 0; angle <= 90; angle += 5) {
        const Vec2 eye =
            render::playCamera(maze, centre(maze, {4, 2}) + Vec2{-14, -20}, static_cast<float>(angle), false).position;
        CHECK(maze.at(cellAt(maze, toPoint(eye))) != Cell::Wall);
    }
}

TEST_CASE("a frame of the largest maze reads only the cells in sight") {
    Maze maze = Maze::walled(Maze::kMaxSize, Maze::kMaxSize);
    maze = maze.with(maze.find(Cell::Empty), Cell::Pellet);
    std::vector<CellPos> wall(Maze::kMaxSize);
    for (int row = 0; row < Maze::kMaxSize; ++row)
        wall[row] = {105, row};
    const WatchedGrid grid{maze.with(wall, Cell::Wall)};
    const Vec2 place = centre(maze, {100, 100});
    cast(grid, {.position = place});
    CHECK(grid.read.size() < 50);
    cast(grid, render::playCamera(maze, place, 0, true), {.chase = true});
    CHECK(grid.read.size() < 250);
}
