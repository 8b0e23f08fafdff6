// How the bot fares in a maze over many games, which tells how hard the maze is.
#pragma once

#include "level/error.h"
#include "level/maze.h"
#include "pacman/bot.h"

#include <map>
#include <stop_token>

namespace sw::check {

/// A bot with memory of its own.
class OwnedBot {
public:
    /// For a game that begins now.
    OwnedBot(const pacman::Pacman& game, std::uint32_t seed);
    OwnedBot(const OwnedBot&) = delete;
    OwnedBot& operator=(const OwnedBot&) = delete;

    /// The input for the game's next tick.
    std::optional<pacman::Direction> steer(const pacman::Pacman& game) { return bot_.steer(pacman::sightOf(game)); }

private:
    std::vector<pacman::BotMap::Spot> spots_;
    std::vector<std::uint16_t> wave_;
    pacman::Bot bot_;
};

struct BotDeaths {
    CellPos cell;
    int count = 0;
};

/// The games are numbered and seeded by their number, so the figures depend on the maze alone.
class BotSurvey {
public:
    /// With no game played. Fails for a maze that cannot be won, and says why.
    static Result<BotSurvey> of(const Maze& maze);

    /// Plays the next game. One that is stopped does not count.
    void playGame(const std::stop_token& stop = {});
    /// Fewer for a large maze.
    int gamesWanted() const;
    bool complete() const { return games_ >= gamesWanted(); }

    const Maze& maze() const { return maze_; }
    int games() const { return games_; }
    int wins() const { return static_cast<int>(winTicks_.size()); }
    /// Games that were given up, since the bot neither ate nor died for too long. They count as lost.
    int stalls() const { return stalls_; }
    /// The median of the games won, with the waits between lives.
    std::optional<int> secondsToWin() const;
    int livesLost() const { return livesLost_; }
    /// The lives lost in each cell over all games, the deadliest first.
    std::vector<BotDeaths> deaths() const;

    // These need a game to have been played.
    int winPercent() const;
    int meanScore() const;
    /// The time, the lives and the score in words, with " · " between them.
    std::string details() const;

private:
    explicit BotSurvey(Maze maze) : maze_(std::move(maze)) {}

    Maze maze_;
    int games_ = 0;
    int stalls_ = 0;
    int livesLost_ = 0;
    std::int64_t totalScore_ = 0;
    std::vector<std::uint32_t> winTicks_; ///< Sorted.
    std::map<CellPos, int> deaths_;
};

} // namespace sw::check
