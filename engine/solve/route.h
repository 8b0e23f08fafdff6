// A way through a level that has been played: its commands, what they do, and where they go.
#pragma once

#include "level/records.h"
#include "playtest/footprint.h"
#include "world/command.h"

#include <vector>

namespace sw::solve {

/// One thing that happens on a route. Of its line, thing and sector, those that do not apply are none.
struct Step {
    enum class Kind : std::uint8_t { Use, Cross, Shoot, Leap, Drop, Teleport, PickUp, Secret, BossDeath, Exit };

    Kind kind = Kind::Use;
    int tic = 0;
    Vec2 place; ///< Of the player, before the step.
    LineId line;
    ThingId thing;
    SectorId sector;
};

struct Route {
    std::vector<world::Command> commands; ///< From the player start, one for each tic.
    std::vector<Step> steps;
    std::vector<playtest::Footprint> trail; ///< After each tic, from tic 0.
    std::vector<ThingId> keys;              ///< Those that it picks up, in order.
    std::vector<SectorId> secrets;
    int allSecrets = 0; ///< How many the level has.

    int tics() const { return static_cast<int>(commands.size()); }
};

} // namespace sw::solve
