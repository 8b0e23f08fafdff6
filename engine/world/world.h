// A sector level in play, at 35 tics a second and in Doom's own integers, so that it goes as it does in the game.
#pragma once

#include "world/command.h"
#include "world/state.h"

#include <optional>

namespace sw::world {

struct Place {
    Vector place;
    Angle angle = 0;

    friend constexpr bool operator==(Place, Place) = default;
};

struct Options {
    int skill = 2; ///< From 0, the easiest, to 4.
    Scope scope = Scope::Everything;
    std::optional<Place> from; ///< In the place of the player start.
    std::uint32_t seed = 0;    ///< Of Boom's random numbers. Doom's have none.
};

/// Fills the state, as it is before the first tic. Returns whether it can be played, which takes somewhere to start.
bool start(State& state, const Options& options);

/// Plays one tic, unless an exit has been reached.
void advance(State& state, const Command& command);

/// Whether `Command::killsBosses` has anything left to set off.
bool hasBosses(const State& state);

} // namespace sw::world
