// Plays the same commands in dsda-doom and in `world`, and compares them tic by tic.
#pragma once

#include "playtest/game.h"
#include "support/walks.h"

namespace sw::test {

inline constexpr const char* kNoDifference = "none";

struct Comparison {
    std::string difference = kNoDifference; ///< The first.
    // What the engine was seen to do, so that a test can tell that it was not idle.
    bool movedSector = false;
    bool changedLooks = false;
    bool teleported = false;
    bool hurt = false;
    bool exited = false;
};

/// As MAP01 or under its own name, exported, with the rules of the level's port. The player, the health, the armour,
/// the bullets and the secrets are compared, and every sector's heights, light and flats.
Comparison compareWithDsda(const SectorLevel& level, const Commands& commands, const std::string& map = "MAP01",
                           int skill = 3);

/// With Freedoom's pictures.
bsp::LiveScene playedScene(const SectorLevel& level, const std::string& map = "MAP01");

} // namespace sw::test
