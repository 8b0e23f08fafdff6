#include "match.h"
#include "support/catch.h"

#include <map>

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;

namespace {

/// By relaxing every step until nothing improves, which shares nothing with the wave.
std::map<CellPos, int> trueDistances(const Maze& maze, CellPos source, bool throughDoors) {
    std::map<CellPos, int> best{{source, 0}};
    for (std::map<CellPos, int> last; last != best;) {
        last = best;
        for (const auto& [from, steps] : last) {
            for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const CellPos to{(from.column + across + maze.width()) % maze.width(),
                                 (from.row + down + maze.height()) % maze.height()};
                if (maze.at(to) != Cell::Wall && (throughDoors || maze.at(to) != Cell::GhostDoor))
                    best[to] = best.contains(to) ? std::min(best[to], steps + 1) : steps + 1;
            }
        }
    }
    return best;
}

} // namespace

TEST_CASE("Lee distances and paths are the true shortest ones") {
    std::mt19937 dice(1);
    for (int round = 0; round < 60; ++round) {
        const Maze maze = randomMaze(dice);
        const CellPos start = maze.find(Cell::Player).front();
        std::vector<std::uint16_t> scratch(LeeWave::scratchSize(maze.width(), maze.height()));
        LeeWave wave(maze.width(), maze.height(), scratch);
        for (const Mover mover : {Mover::Ghost, Mover::Player}) {
            wave.flood(maze, start, mover);
            const auto truth = trueDistances(maze, start, mover == Mover::Ghost);
            MazeGrid(maze).forEach([&](CellPos cell, Cell /*kind*/) {
                REQUIRE(wave.distance(cell) == (truth.contains(cell) ? truth.at(cell) : LeeWave::kUnreached));
                const std::optional<Direction> way = wave.wayBack(maze, cell);
                REQUIRE(way.has_value() == (truth.contains(cell) && cell != start));
                if (way)
                    REQUIRE(truth.at(MazeGrid(maze).next(cell, *way)) == truth.at(cell) - 1);
            });
        }
        Match match(maze, MazeRules::wave());
        if (const auto truth = trueDistances(maze, start, true); truth.contains(match.ghost.cell))
            REQUIRE(std::ssize(match.route(0)) == truth.at(match.ghost.cell) + 1);
    }
}

TEST_CASE("the wave crosses the largest maze") {
    std::vector<std::uint16_t> scratch(LeeWave::scratchSize(255, 255));
    LeeWave wave(255, 255, scratch);
    wave.flood(Maze(255, 255, std::vector(std::size_t{255} * 255, Cell::Empty)), {254, 254}, Mover::Player);
    CHECK(wave.distance({0, 0}) == 2);
    CHECK(wave.farthest() == 254);
}
