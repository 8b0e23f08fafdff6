// The commands of a player who wanders about, made from a seed.
#pragma once

#include "support/random_levels.h"
#include "world/command.h"

namespace sw::test {

using Commands = std::vector<world::Command>;

inline void hold(Commands& commands, int tics, world::Command command = {}) {
    commands.insert(commands.end(), tics, command);
}

/// Adds so many tics of running, turning and tapping the use key, and of shooting if `armed`.
inline void wander(Commands& commands, Dice& dice, int tics, bool armed = false) {
    const auto oneOf = [&](std::initializer_list<int> choices) {
        return choices.begin()[dice.whole(0, static_cast<int>(choices.size()) - 1)];
    };
    world::Command command;
    for (int tic = 0, left = 0; tic < tics; ++tic, --left) {
        if (left == 0) {
            left = dice.whole(5, 40);
            command = {.forward = static_cast<std::int8_t>(oneOf({50, 50, 25, 0, -25})),
                       .sideways = static_cast<std::int8_t>(oneOf({0, 0, 40, -24})),
                       .turn = static_cast<std::int16_t>(oneOf({0, 0, 0, 2, -3}) * world::kDemoTurn),
                       .fire = armed && dice.whole(0, 5) == 0};
        }
        command.use = tic % 24 == 4;
        commands.push_back(command);
    }
}

} // namespace sw::test
