#include "match.h"
#include "support/catch.h"

#include <set>

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;

namespace {

bool isWalk(const Maze& maze, std::span<const CellPos> cells, Mover mover) {
    const auto broken = [&](CellPos from, CellPos to) {
        const auto leads = [&](Direction way) { return MazeGrid(maze).next(from, way) == to; };
        return !admits(maze.at(to), mover) || std::ranges::none_of(kDirections, leads);
    };
    return std::ranges::adjacent_find(cells, broken) == cells.end();
}

} // namespace

TEST_CASE("a frightened ghost is eaten, goes home through the door and comes out again") {
    Match match(corridor("%G-      oP%"), oneGhost(Behaviour::Chaser));
    REQUIRE(match.runUntil([&] { return match.ghost.mode == GhostMode::Eaten; }));
    CHECK(match.state.score == 250);
    CHECK(match.route(0).back() == CellPos{1, 1});
    REQUIRE(match.runUntil([&] { return match.ghost.mode == GhostMode::Hunting; }));
    CHECK(match.ghost.cell == CellPos{1, 1});
    CHECK(match.runUntilCaught());
}

TEST_CASE("fright wears off") {
    Match match(corridor("%G %oP%"), oneGhost(Behaviour::Wave));
    REQUIRE(match.runUntil([&] { return match.ghost.mode == GhostMode::Frightened; }));
    match.run(MazeRules{}.frightSeconds * kTicksPerSecond - 1);
    CHECK(match.ghost.mode == GhostMode::Frightened);
    match.run(1);
    CHECK(match.ghost.mode == GhostMode::Hunting);
}

TEST_CASE("ghosts take the starts in turn, and each runs at its own speed") {
    MazeRules rules;
    rules.ghosts[0].speed = 20;
    rules.ghosts[1].speed = 90;
    Match match(corridor("%P   G  G%"), rules);
    CHECK((match.state.ghosts[2].cell.column == 5 && match.state.ghosts[3].cell.column == 8));
    match.run(3);
    CHECK((match.ghost.offset == 60 && match.state.ghosts[1].offset == 270 && match.player.offset == 180));
}

TEST_CASE("a random ghost takes every way at a fork but the one back") {
    const Maze maze = mazeOf("%%%%%%%/%% %%P%/%  G%%%/%% %%.%/%%%%%%%");
    std::set<CellPos> taken;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Match match(maze, oneGhost(Behaviour::Random), seed * 7919);
        const CellPos foreseen = match.route(0).at(2);
        match.run(20);
        CHECK(match.ghost.cell == foreseen);
        taken.insert(match.ghost.cell);
    }
    CHECK(taken == std::set<CellPos>{{2, 1}, {1, 2}, {2, 3}});
}

TEST_CASE("the personalities scatter to their corners, then chase each in its own way") {
    // The player is walled in, facing south.
    const Maze maze = Maze::walled(21, 21)
                          .with(std::vector<CellPos>{{9, 10}, {11, 10}, {10, 9}, {10, 11}}, Cell::Wall)
                          .with(std::array{CellPos{10, 10}}, Cell::Player)
                          .with(std::array{CellPos{5, 5}}, Cell::Ghost);
    Match match(maze);
    const std::array<CellPos, 4> corners{{{20, -1}, {0, -1}, {20, 21}, {0, 21}}};
    for (int index = 0; index < 4; ++index) {
        CHECK(match.game.target(index) == corners[index]);
        const CellPos nearest{std::clamp(corners[index].column, 1, 19), std::clamp(corners[index].row, 1, 19)};
        const CellPos end = match.route(index).back();
        CHECK(std::abs(end.column - nearest.column) + std::abs(end.row - nearest.row) <= 2);
    }
    match.run(7 * kTicksPerSecond);
    std::set<CellPos> shyTargets;
    for (int tick = 0; tick < 20 * kTicksPerSecond; ++tick, match.game.tick()) {
        REQUIRE(match.game.target(0) == CellPos{10, 10});
        REQUIRE(match.game.target(1) == CellPos{10, 14});
        REQUIRE(match.game.target(2) == CellPos{20 - match.ghost.cell.column, 24 - match.ghost.cell.row});
        shyTargets.insert(match.game.target(3));
    }
    CHECK(shyTargets == std::set<CellPos>{{10, 10}, corners[3]});
    CHECK(match.game.scattering());
}

TEST_CASE("in any maze everyone keeps to open cells, and asking for routes changes nothing") {
    std::mt19937 dice(3);
    for (int round = 0; round < 200; ++round) {
        const Maze maze = randomMaze(dice);
        MazeRules rules{.lockstep = round % 3 == 0, .ghostCount = kMaxGhosts};
        rules.ghosts[5].behaviour = Behaviour::Wave;
        Match asked(maze, rules);
        Match alone(maze, rules);
        bool sound = true;
        for (int tick = 0; tick < 150; ++tick) {
            const Direction way = kDirections[dice() % 4];
            asked.run(7, way);
            alone.run(7, way);
            sound &= admits(maze.at(asked.player.cell), Mover::Player);
            for (int index = 0; index < asked.state.ghostCount; ++index)
                sound &= isWalk(maze, asked.route(index), Mover::Ghost);
        }
        REQUIRE((sound && asked.state == alone.state));
    }
    CHECK(Match(Maze::walled()).state.phase == Phase::Lost);
}
