// Leads the bot to the nearest pellet when none is in sight.
#pragma once

#include "pacman/bot_map.h"

namespace sw::pacman {

/// A wave from the player finds a pellet, and a wave from that gives the way. Both spread by a few cells a tick, so
/// that no frame of the board pays for a whole maze.
class BotCompass {
public:
    /// `scratch` holds `LeeWave::scratchSize` entries, and must outlive it.
    BotCompass(int width, int height, std::span<std::uint16_t> scratch) : wave_(width, height, scratch) {}

    /// A tick's share of the work.
    void seek(const BotMap& map, CellPos player);
    void forget() { stage_ = Stage::Idle; }
    /// To the pellet that was found. `LeeWave::kUnreached` while that is not known.
    int stepsFrom(CellPos cell) const { return stage_ == Stage::Leading ? wave_.distance(cell) : LeeWave::kUnreached; }

private:
    enum class Stage : std::uint8_t { Idle, Finding, Leading };

    void begin(Stage stage, CellPos source);

    LeeWave wave_;
    Stage stage_ = Stage::Idle;
};

} // namespace sw::pacman
