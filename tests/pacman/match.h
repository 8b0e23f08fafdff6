// Small mazes, and games of Pacman in them that a test can run and look into.
#pragma once

#include "formats/text/layout.h"
#include "pacman/pacman.h"
#include "support/freedoom.h"

#include <algorithm>
#include <random>
#include <vector>

namespace sw::test {

/// One entry a tick.
using Recording = std::vector<std::optional<pacman::Direction>>;

/// A game with scratch of its own.
struct OwnedGame {
    OwnedGame(const pacman::MazeGrid& maze, const MazeRules& rules, std::uint32_t seed = 1)
        : scratch(pacman::Pacman::scratchSize(maze.width(), maze.height())), game(maze, rules, seed, scratch) {}
    OwnedGame(const OwnedGame&) = delete;
    OwnedGame& operator=(const OwnedGame&) = delete;

    std::vector<std::uint16_t> scratch;
    pacman::Pacman game;
};

/// Rows are parted by slashes.
inline Maze mazeOf(std::string rows) {
    std::ranges::replace(rows, '/', '\n');
    return must(formats::parseLayout(rows));
}

/// A corridor in row 1, and a sealed pellet that keeps the game from being won.
inline Maze corridor(const std::string& row) {
    const std::string wall(row.size(), '%');
    return mazeOf(wall + '/' + row + '/' + wall + "/%." + wall.substr(2) + '/' + wall);
}

inline MazeRules oneGhost(Behaviour behaviour, int speed = 60, int playerSpeed = 60) {
    MazeRules rules{.playerSpeed = static_cast<std::uint8_t>(playerSpeed), .ghostCount = 1};
    rules.ghosts[0] = {behaviour, static_cast<std::uint8_t>(speed)};
    return rules;
}

/// A game that is past its ready phase.
struct Match : OwnedGame {
    explicit Match(const Maze& maze, const MazeRules& rules = {}, std::uint32_t seed = 1)
        : OwnedGame(maze, rules, seed) {
        run(pacman::kReadyTicks);
    }

    void run(int ticks, std::optional<pacman::Direction> input = {}) {
        for (int tick = 0; tick < ticks; ++tick)
            game.tick(input);
    }
    bool runUntil(auto done) {
        for (int tick = 0; tick < 6000 && !done(); ++tick)
            game.tick();
        return done();
    }
    bool runUntilCaught() {
        return runUntil([&] { return state.phase == pacman::Phase::Dying; });
    }
    std::vector<CellPos> route(int index) {
        std::vector<CellPos> room(500);
        room.resize(game.route(index, room).size());
        return room;
    }

    const pacman::PacmanState& state = game.state();
    const pacman::Actor& player = state.player;
    const pacman::Ghost& ghost = state.ghosts[0];
};

inline Maze randomMaze(std::mt19937& dice) {
    constexpr std::array kCells{Cell::Wall,  Cell::Wall,   Cell::Wall,       Cell::GhostDoor,
                                Cell::Empty, Cell::Pellet, Cell::Pellet,     Cell::Pellet,
                                Cell::Empty, Cell::Empty,  Cell::PowerPellet};
    const auto width = static_cast<int>(5 + dice() % 12);
    const auto height = static_cast<int>(5 + dice() % 12);
    std::vector<Cell> cells(static_cast<std::size_t>(width) * height);
    std::ranges::generate(cells, [&] { return kCells[dice() % kCells.size()]; });
    for (const Cell start : {Cell::Ghost, Cell::Ghost, Cell::Player})
        cells[dice() % cells.size()] = start;
    return {width, height, cells};
}

} // namespace sw::test
