// A maze that the bot plays while the menu is left alone.
#pragma once

#include "console/maze_game.h"
#include "pacman/bot.h"

namespace sw::console {

/// It is no `MazeGame` to the `State`, so nothing that keeps scores or progress sees it.
class AttractGame {
public:
    AttractGame(const pack::SavedMaze& maze, std::uint32_t seed) noexcept
        : game_(maze, 1, {}, MazeView::Above, seed), bot_(maze, maze.rules, seed, {spots_, wave_}) {}

    const MazeGame& game() const { return game_; }
    void advance(int milliseconds) { game_.advance({}, milliseconds, &bot_); }

private:
    std::array<pacman::BotMap::Spot, std::size_t{pack::kMaxMazeSide} * pack::kMaxMazeSide> spots_;
    std::array<std::uint16_t, pacman::LeeWave::scratchSize(pack::kMaxMazeSide, pack::kMaxMazeSide)> wave_;
    MazeGame game_;
    pacman::Bot bot_;
};

static_assert(sizeof(AttractGame) <= pack::kLevelRam);

} // namespace sw::console
