#include "check/check.h"
#include "edit/maze_generator.h"
#include "edit/paint.h"
#include "support/catch.h"

#include <random>

using namespace sw;

namespace {

std::string problemsOf(const Level& level) {
    std::string all;
    for (const check::Problem& problem : check::findProblems(level))
        all += problem.message + '\n';
    return all;
}

void checkGenerated(int width, int height, std::uint32_t seed) {
    INFO(width << "x" << height << ", seed " << seed);
    const Maze maze = edit::generateMaze(width, height, seed);
    REQUIRE(problemsOf({maze}).empty());
    const Maze plain = maze.with(maze.find(Cell::Player), Cell::Empty);
    const edit::Patch all = edit::lift(plain, {{}, width, height});
    REQUIRE(all == edit::flipped(all, true));
    const bool housed = width >= 10 && height >= 7;
    REQUIRE(maze.find(Cell::GhostDoor).empty() != housed);
    REQUIRE(maze.find(Cell::Ghost).size() == (housed ? 4U : 2U - width % 2));
    REQUIRE(maze.find(Cell::PowerPellet).size() == 4);
    const auto mouths = std::ranges::count(maze.find(Cell::Empty), 0, &CellPos::column);
    REQUIRE(mouths == (std::min(width, height) >= 7 ? 1 : 0));
}

} // namespace

TEST_CASE("a generated maze of any size is symmetric, complete and free of problems") {
    std::mt19937 random(1);
    for (int width = Maze::kMinSize; width <= 32; ++width)
        for (int height = Maze::kMinSize; height <= 32; ++height)
            for (int repeat = 0; repeat < 4; ++repeat)
                checkGenerated(width, height, random());
    for (int size = 33; size <= Maze::kMaxSize; ++size) {
        checkGenerated(size, Maze::kMinSize + static_cast<int>(random() % 20), random());
        checkGenerated(Maze::kMinSize + static_cast<int>(random() % 20), size, random());
    }
    checkGenerated(Maze::kMaxSize, Maze::kMaxSize, 1);
}

TEST_CASE("a seed always gives the same maze, and another seed another") {
    CHECK(edit::generateMaze(19, 21, 7) == edit::generateMaze(19, 21, 7));
    CHECK(edit::generateMaze(19, 21, 7) != edit::generateMaze(19, 21, 8));
}

TEST_CASE("resizing a maze keeps its border, its tunnels and its rules") {
    const Maze maze = edit::generateMaze(19, 21, 3).withRules(MazeRules::wave());
    const Maze grown = edit::resized(maze, 40, 30).value();
    CHECK(grown.rules() == maze.rules());
    CHECK(grown.at(30, 25) == Cell::Empty);
    const auto openings = std::ranges::count_if(edit::cellsOf({{}, 40, 30}, false),
                                                [&](CellPos place) { return grown.at(place) != Cell::Wall; });
    CHECK(openings == 2);
    CHECK(edit::resized(grown, 19, 21).value() == maze);
    CHECK(edit::resized(Maze::walled(), 5, 255).value() == Maze::walled(5, 255));
    CHECK_FALSE(edit::resized(maze, 4, 21).has_value());
    CHECK_FALSE(edit::resized(maze, 19, 256).has_value());
}

TEST_CASE("pellets fill corridors beyond a tunnel, but not behind a wall or a ghost door") {
    Maze maze = edit::paint(Maze::walled(9, 5), edit::cellsOf({{3, 1}, 3, 3}, false), Cell::Wall);
    CHECK_FALSE(edit::fillWithPellets(maze).has_value());
    maze = maze.with(std::array{CellPos{3, 2}}, Cell::GhostDoor).with(std::array{CellPos{1, 1}}, Cell::Player);
    CHECK(edit::fillWithPellets(maze)->find(Cell::Pellet).size() == 5);
    maze = edit::paint(maze, std::array{CellPos{0, 2}}, Cell::Empty, {.leftRight = true});
    CHECK(edit::fillWithPellets(maze)->find(Cell::Empty) == std::vector<CellPos>{{4, 2}});
}
