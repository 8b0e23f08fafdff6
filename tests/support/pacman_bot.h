// Finds input that wins a game of Pacman. A test that includes this links `game`.
//
// The bot makes for the nearest pellet that it can reach before any ghost. When it is caught it goes back a little
// and tries otherwise, so what it finds is one unbroken game that can be replayed anywhere.
#pragma once

#include "pacman/pacman.h"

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

/// Keeps `margin` cells clear of the ghosts where it can.
inline std::optional<pacman::Direction> botChoice(const pacman::Pacman& pacman, int margin) {
    using namespace pacman;
    const MazeGrid grid(pacman);
    std::vector<std::uint16_t> scratch(LeeWave::scratchSize(grid.width(), grid.height()));
    LeeWave danger(grid.width(), grid.height(), scratch);
    for (const Ghost& ghost : pacman.ghosts())
        if (ghost.mode == GhostMode::Hunting ||
            (ghost.mode == GhostMode::Frightened && pacman.state().frightTicks < kTicksPerSecond))
            danger.addSource(ghost.cell);
    danger.spread(grid, Mover::Ghost);

    struct Visit {
        CellPos cell;
        int steps = 0;
        std::optional<Direction> first;
    };
    std::vector<Visit> visits{{pacman.state().player.cell}};
    std::vector<bool> seen(scratch.size() / 2);
    seen[visits[0].cell.row * grid.width() + visits[0].cell.column] = true;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const Visit from = visits[index];
        if (isPellet(grid.at(from.cell)) && danger.distance(from.cell) > from.steps + margin)
            return from.first;
        for (const Direction way : kDirections) {
            const CellPos to = grid.next(from.cell, way);
            const int place = to.row * grid.width() + to.column;
            if (seen[place] || !admits(grid.at(to), Mover::Player) || danger.distance(to) <= from.steps + 1)
                continue;
            seen[place] = true;
            visits.push_back({to, from.steps + 1, from.first.value_or(way)});
        }
    }
    return visits.back().first;
}

/// Input that clears the maze on the first life. Empty if none was found in an hour of play.
inline Recording winningInput(const pacman::MazeGrid& maze, const MazeRules& rules, std::uint32_t seed) {
    struct Saved {
        pacman::Pacman game;
        std::vector<std::uint16_t> scratch;
    };
    OwnedGame owned(maze, rules, seed);
    pacman::Pacman& pacman = owned.game;
    const pacman::PacmanState& state = pacman.state();
    std::vector<Saved> saves;
    Recording input;
    std::mt19937 dice(seed);
    int margin = 0;
    unsigned catches = 0;
    for (int tick = 0; tick < 3600 * pacman::kTicksPerSecond && !state.over(); ++tick) {
        if (state.phase == pacman::Phase::Dying) {
            // Now and then it goes a long way back, since some plights are long in the making.
            for (auto back = dice() % (++catches % 8 == 0 ? 60 : 4); back > 0 && saves.size() > 1; --back)
                saves.pop_back();
            pacman = saves.back().game;
            std::ranges::copy(saves.back().scratch, owned.scratch.begin());
            saves.pop_back();
            input.resize(state.ticks);
        }
        if (state.ticks % pacman::kTicksPerSecond == 0) {
            saves.push_back({pacman, owned.scratch});
            margin = static_cast<int>(dice() % 6); // A fixed one can keep it running in circles.
        }
        // Only just before the middle of a cell is there a choice to make.
        const bool choosing = state.player.offset <= 0 && state.player.offset > -rules.playerSpeed;
        input.push_back(choosing ? botChoice(pacman, margin) : std::nullopt);
        pacman.tick(input.back());
    }
    return state.phase == pacman::Phase::Won ? input : Recording();
}

} // namespace sw::test
