// All that the bot learns of a game in progress: what the screen shows a player.
#pragma once

#include "pacman/pacman.h"

namespace sw::pacman {

struct SeenGhost : Actor {
    enum class Look : std::uint8_t { Hunting, Blue, Flashing, Eyes };

    Look look = Look::Hunting;
};

struct BotSight {
    bool playing = false; ///< Not in the wait before a life, nor after one.
    Actor player;
    Cell underPlayer = Cell::Empty;
    std::optional<CellPos> fruit;
    int ghostCount = 0;
    std::array<SeenGhost, kMaxGhosts> ghosts{};
};

BotSight sightOf(const Pacman& game);

} // namespace sw::pacman
