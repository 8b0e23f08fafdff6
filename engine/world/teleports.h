// Teleports to a thing, and Boom's from line to line.
#pragma once

#include "world/state.h"

#include <optional>

namespace sw::world {

/// Where a body would be, and how it would be going.
struct Arrival {
    Vector place;
    Fixed z = 0;
    Angle angle = 0;
    Vector momentum;
    bool stops = false; ///< A player then cannot steer for half a second.
};

/// Nothing if the teleport leads nowhere. `line` is the teleport's own, or none. Of several things with its tag, chance
/// picks one.
std::optional<Arrival> arrivalOf(const State& state, const rules::Action& action, Index line, const Body& body,
                                 Random& random);

/// A player kills what is in the way, and anything else stays behind. Returns whether the body went.
bool teleport(State& state, const rules::Action& action, Index line, Body& body);

} // namespace sw::world
