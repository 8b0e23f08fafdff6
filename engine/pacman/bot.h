// Plays Pacman as a person might: from what the screen shows, without trying a move first, and with slips.
// docs/maze-bot.md tells how.
#pragma once

#include "pacman/bot_compass.h"

namespace sw::pacman {

class Bot {
public:
    /// Six bytes a cell. It must outlive the bot.
    struct Memory {
        std::span<BotMap::Spot> spots; ///< One for each cell.
        std::span<std::uint16_t> wave; ///< `LeeWave::scratchSize` entries.
    };

    /// For a game that begins now. The same seed and the same sights give the same moves.
    Bot(const MazeGrid& maze, const MazeRules& rules, std::uint32_t seed, Memory memory);

    /// The input for the next tick. Call it before each.
    std::optional<Direction> steer(const BotSight& sight);

private:
    /// What a first step leads to, through cells that the player reaches before any ghost.
    struct Outlook {
        int room = 0;                       ///< The steps that can be taken, or `kBotHorizon` for a way out.
        int cost = 2 * LeeWave::kUnreached; ///< The steps to what is most worth eating, less its lure.
        bool seesFood = false;
    };

    int roll(int sides);
    void decide(const BotSight& sight);
    int caution();
    /// Plans the best way, and tells whether that has a way out.
    bool chooseWay(const BotSight& sight, int margin);
    /// `margin` is in beats, between the player's coming to a cell and a ghost's.
    Outlook lookAlong(Direction first, int margin, const BotSight& sight);
    void weigh(Outlook& outlook, CellPos cell, int steps, const BotSight& sight);

    MazeRules rules_;
    BotMap map_;
    BotCompass compass_;
    std::uint32_t random_;
    std::optional<CellPos> decidedAt_;
    std::optional<Direction> plan_;
    int sinceDecision_ = 0; ///< These three are in ticks.
    int sincePellet_ = 0;
    int distracted_ = 0;
    bool seesFood_ = true;
};

} // namespace sw::pacman
