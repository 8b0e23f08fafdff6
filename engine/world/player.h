// The player's part of a tic: steering, the eyes, the ground underfoot, and the use key.
#pragma once

#include "world/command.h"
#include "world/state.h"

namespace sw::world {

inline constexpr int kFullHealth = 100;

/// As at the start of an episode. It has no body yet.
Player newPlayer(Engine engine);

/// The player has a body.
void playCommand(State& state, const Command& command);

/// The feet have gone up a step, and the eyes follow over the next tics.
void lagEyes(Player& player, Fixed step);
/// Puts the eyes over a body that has been put somewhere else.
void placeEyes(State& state);

} // namespace sw::world
