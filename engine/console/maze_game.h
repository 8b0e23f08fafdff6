// A game of Pacman on the board, in any of its three views, with all the memory that it needs.
#pragma once

#include "console/play_area.h"
#include "pack/saved_maze.h"
#include "pacman/bot.h"
#include "pacman/first_person.h"
#include "pacman/playability.h"

namespace sw::console {

enum class MazeView : std::uint8_t { Above, FirstPerson, Chase };

class MazeGame {
public:
    /// Any maze is safe, but only a playable one is worth playing. `lives` are from 1 to `kMaxLives`.
    MazeGame(const pack::SavedMaze& maze, int lives, pacman::Carried carried, MazeView view,
             std::uint32_t seed) noexcept;
    MazeGame(const MazeGame&) = delete;
    MazeGame& operator=(const MazeGame&) = delete;

    const pacman::Playability& playability() const { return playability_; }
    const pacman::PacmanState& state() const { return pacman_.state(); }

    void setView(MazeView view) { view_ = view; }
    /// A bot steers in place of the stick.
    void advance(Stick stick, int milliseconds, pacman::Bot* bot = nullptr);
    /// Covers `kPlayArea`.
    void draw(Frame& frame) const;

private:
    void drawFromAbove(Frame& frame) const;

    std::array<std::uint16_t, pacman::Pacman::scratchSize(pack::kMaxMazeSide, pack::kMaxMazeSide)> scratch_;
    pacman::Playability playability_;
    pacman::Pacman pacman_;
    MazeView view_;
    pacman::Swing swing_;
    int owed_ = 0; ///< Thousandths of a tick.
    std::optional<pacman::Direction> held_;
    std::optional<pacman::Direction> asked_; ///< Until a tick takes it.
};

static_assert(sizeof(MazeGame) <= pack::kLevelRam);
static_assert(sizeof(MazeGame) <=
              sizeof(std::uint16_t) * gameScratchSize(pack::kMaxMazeSide, pack::kMaxMazeSide) + pack::kMazeGameRam);

} // namespace sw::console
