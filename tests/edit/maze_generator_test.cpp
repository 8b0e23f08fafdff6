#include "check/check.h"
#include "edit/maze_generator.h"
#include "support/catch.h"

#include <random>

using namespace sw;

namespace {

std::string pictureOf(const Maze& maze) {
    std::string rows;
    for (const CellPos place : edit::cellsOf({{}, maze.width(), maze.height()}))
        rows += std::string(place.column == 0 ? "\n" : "") + " %.oPG-"[static_cast<int>(maze.at(place))];
    return rows;
}

std::string complaints(const Maze& maze, check::Severity of) {
    std::string all;
    for (const check::Problem& problem : check::findProblems({maze}))
        if (problem.severity == of)
            all += problem.message + '\n';
    return all;
}

struct MazeDice {
    int from(int lowest, int highest) { return lowest + static_cast<int>(random() % (highest - lowest + 1)); }
    edit::MazeStyle style() { return {from(0, 100), from(0, 100), from(0, 3), {from(0, 1) == 1, from(0, 1) == 1}}; }
    edit::CellBox box(const Maze& maze, int least, int most) {
        const int width = from(least, std::min(most, maze.width()));
        const int height = from(least, std::min(most, maze.height()));
        return {{from(0, maze.width() - width), from(0, maze.height() - height)}, width, height};
    }

    std::mt19937 random{1};
};

bool isCorridor(const Maze& maze, CellPos place) {
    return maze.at(place) != Cell::Wall;
}

/// The ways between neighbouring cells, beyond those that it takes to join them all.
int loopsOf(const Maze& maze) {
    int loops = 1;
    for (const CellPos place : edit::cellsOf({{}, maze.width(), maze.height()}))
        if (isCorridor(maze, place))
            loops +=
                isCorridor(maze, {place.column + 1, place.row}) + isCorridor(maze, {place.column, place.row + 1}) - 1;
    return loops;
}

} // namespace

TEST_CASE("a seed and a size alone give the maze that they always gave") {
    std::uint32_t hash = 0;
    for (int size = Maze::kMinSize; size < 40; ++size)
        for (const char letter : pictureOf(edit::generateMaze(size, 44 - size, size)))
            hash = hash * 31 + letter;
    CHECK(hash == 994946179U);
}

TEST_CASE("a generated maze of any style is free of problems, and has the symmetry that was asked for") {
    MazeDice dice;
    for (int seed = 0; seed < 1500; ++seed) {
        const edit::MazeStyle style = dice.style();
        const Maze maze = edit::generateMaze(dice.from(5, 36), dice.from(5, 36), seed, style);
        INFO(seed << pictureOf(maze));
        REQUIRE(check::findProblems({maze}).empty());
        REQUIRE(edit::countTunnels(maze) <= style.tunnels);
        const Maze shut = maze.with(maze.find(Cell::GhostDoor), Cell::Wall);
        const auto mirrored = [&](CellPos place) {
            return std::ranges::all_of(edit::reflections(maze, place, style.symmetry), [&](CellPos image) {
                return isCorridor(shut, image) == isCorridor(shut, place);
            });
        };
        REQUIRE(std::ranges::all_of(edit::cellsOf({{1, 1}, maze.width() - 2, maze.height() - 2}), mirrored));
    }
}

TEST_CASE("density gives more corridor, loops more loops, and tunnels their number") {
    const auto total = [](const edit::MazeStyle& style, const auto& measure) {
        std::int64_t sum = 0;
        for (int seed = 0; seed < 10; ++seed)
            sum += measure(edit::generateMaze(29, 31, seed, style));
        return sum;
    };
    const auto pellets = [](const Maze& maze) { return std::ssize(maze.find(Cell::Pellet)); };
    for (int value = 0; value < 100; value += 25) {
        CHECK(total({.density = value}, pellets) < total({.density = value + 25}, pellets));
        CHECK(total({.loops = value}, loopsOf) < total({.loops = value + 25}, loopsOf));
    }
    for (int tunnels = 0; tunnels <= edit::MazeStyle::kMaxTunnels; ++tunnels)
        CHECK(total({.tunnels = tunnels}, edit::countTunnels) == 10 * tunnels);
}

TEST_CASE("filling an area changes nothing outside it, and leaves the maze playable with its house") {
    MazeDice dice;
    int deadEnds = 0;
    for (int seed = 0; seed < 120; ++seed) {
        const Maze before =
            edit::generateMaze(dice.from(11, 30), dice.from(11, 30), seed, {.loops = dice.from(0, 100)});
        const edit::CellBox area = dice.box(before, 7, 30);
        const Result<Maze> filled = edit::fillArea(before, area, seed, dice.style());
        INFO(seed << pictureOf(before) << '\n' << (filled ? pictureOf(*filled) : filled.error().message));
        REQUIRE(filled.has_value());
        REQUIRE_THAT(complaints(*filled, check::Severity::Error), Catch::Equals(""));
        const std::vector<CellPos> cells = edit::cellsOf(area);
        REQUIRE(filled->with(cells, Cell::Wall) == before.with(cells, Cell::Wall));
        REQUIRE(filled->find(Cell::Ghost) == before.find(Cell::Ghost));
        const std::string warnings = complaints(*filled, check::Severity::Warning);
        REQUIRE_THAT(warnings, !mentions("shut in"));
        deadEnds += warnings.empty() ? 0 : 1;
    }
    CHECK(deadEnds <= 6);
}

TEST_CASE("finishing keeps all that is drawn, and makes a playable maze with all its parts") {
    MazeDice dice;
    for (int seed = 0; seed < 120; ++seed) {
        Maze drawn = Maze::walled(dice.from(11, 30), dice.from(11, 30));
        if (seed % 2 == 0) {
            for (int stroke = dice.from(0, 8); stroke > 0; --stroke) {
                std::vector<CellPos> cells = edit::cellsOf(dice.box(drawn, 1, 4));
                std::erase_if(cells, [&](CellPos place) { return drawn.at(place) != Cell::Empty; });
                drawn = drawn.with(cells, Cell::Wall);
            }
        } else {
            const edit::CellBox half{{1, 1}, drawn.width() - 2, drawn.height() / 2};
            drawn = edit::generateMaze(drawn.width(), drawn.height(), seed).with(edit::cellsOf(half), Cell::Empty);
        }
        const Result<Maze> finished =
            edit::finishMaze(drawn, seed, {dice.from(0, 100), dice.from(0, 100), 0, dice.style().symmetry});
        INFO(seed << pictureOf(drawn) << '\n' << (finished ? pictureOf(*finished) : finished.error().message));
        REQUIRE(finished.has_value());
        REQUIRE_THAT(complaints(*finished, check::Severity::Error), Catch::Equals(""));
        REQUIRE(finished->with(drawn.find(Cell::Empty), Cell::Empty) == drawn);
        REQUIRE_FALSE(finished->find(Cell::Ghost).empty());
        REQUIRE_FALSE(finished->find(Cell::PowerPellet).empty());
    }
}

TEST_CASE("finishing reflects a drawn half, and adds a house and the tunnels that are asked for") {
    const std::vector<CellPos> bar = edit::cellsBetween({2, 4}, {6, 4});
    const Maze drawn = Maze::walled().with(bar, Cell::Wall).withRules(MazeRules::wave());
    const Maze maze = edit::finishMaze(drawn, 1, {.tunnels = 2}).value();
    INFO(pictureOf(maze));
    CHECK(check::findProblems({maze}).empty());
    CHECK(edit::paint(maze, bar, Cell::Wall, {.leftRight = true}) == maze);
    CHECK(maze.find(Cell::GhostDoor).size() == 1);
    CHECK(edit::countTunnels(maze) == 2);
    CHECK(maze.rules() == MazeRules::wave());
    CHECK(edit::finishMaze(maze, 2, {}).value() == maze);
}

TEST_CASE("finishing opens one cell of a wall that shuts pellets in, and carves on in solid rock") {
    const std::vector<CellPos> cage = edit::cellsOf({{2, 2}, 5, 3}, false);
    const Maze caged = Maze::walled().with(cage, Cell::Wall).with(std::array{CellPos{4, 3}}, Cell::Pellet);
    const Maze opened = edit::finishMaze(caged, 1, {.symmetry = {}}).value();
    CHECK_THAT(complaints(opened, check::Severity::Error), Catch::Equals(""));
    CHECK(std::ranges::count_if(cage, [&](CellPos place) { return isCorridor(opened, place); }) == 1);

    const Maze begun = edit::carve(Maze::walled(), std::array{CellPos{1, 7}, CellPos{1, 1}, CellPos{9, 1}});
    const Maze carved = edit::finishMaze(begun, 1, {}).value();
    INFO(pictureOf(carved));
    CHECK(check::findProblems({carved}).empty());
    CHECK(carved.with(begun.find(Cell::Pellet), Cell::Pellet) == carved);
    CHECK(carved.find(Cell::Pellet).size() > 100);
}

TEST_CASE("finishing leads the ghosts out of a house in solid rock, and does not reflect it") {
    const Maze rock = edit::carve(Maze::walled(), std::array{CellPos{1, 1}, CellPos{17, 1}});
    const Maze maze = edit::finishMaze(edit::lay(rock, edit::ghostHouse(7, 5, 2), {7, 9}), 1, {}).value();
    INFO(pictureOf(maze));
    CHECK_THAT(complaints(maze, check::Severity::Warning), !mentions("shut in"));
    CHECK(maze.find(Cell::Ghost).size() == 4);
}

TEST_CASE("random cells are finished and filled into a playable maze, or refused") {
    MazeDice dice;
    int made = 0;
    for (int seed = 0; seed < 150; ++seed) {
        Maze noise = Maze::walled(dice.from(5, 14), dice.from(5, 14));
        for (int dab = dice.from(0, 40); dab > 0; --dab)
            noise = edit::paint(noise, std::array{dice.box(noise, 1, 1).corner},
                                dab % 2 ? Cell::Wall : static_cast<Cell>(dice.from(0, 6)));
        for (const Result<Maze>& result : {edit::finishMaze(noise, seed, dice.style()),
                                           edit::fillArea(noise, dice.box(noise, 4, 14), seed, dice.style())}) {
            if (!result)
                continue;
            INFO(seed << pictureOf(noise) << '\n' << pictureOf(*result));
            REQUIRE_THAT(complaints(*result, check::Severity::Error), Catch::Equals(""));
            ++made;
        }
    }
    CHECK(made > 200);
}

TEST_CASE("filling is refused for an area that is tiny, or that no corridor leads to") {
    const Maze maze = edit::carve(Maze::walled(), std::array{CellPos{1, 1}, CellPos{9, 1}})
                          .with(std::array{CellPos{1, 1}}, Cell::Player);
    CHECK_THAT(edit::fillArea(maze, {{0, 0}, 3, 9}, 1, {}).error().message, mentions("3 by 3"));
    CHECK_THAT(edit::fillArea(maze, {{5, 5}, 9, 9}, 1, {}).error().message, mentions("no corridor"));
}

TEST_CASE("the largest maze is finished and filled") {
    const Maze finished = edit::finishMaze(Maze::walled(Maze::kMaxSize, Maze::kMaxSize), 1, {}).value();
    const Maze filled = edit::fillArea(finished, {{10, 20}, 200, 200}, 2, {}).value();
    CHECK_THAT(complaints(filled, check::Severity::Error), Catch::Equals(""));
}
