// Starts what an action does to the sectors that it names.
#pragma once

#include "world/state.h"

namespace sw::world {

/// What has set an action off.
struct Cause {
    Index line = kNone;
    Index front = kNone; ///< The line's sectors.
    Index back = kNone;
    bool fromBehind = false;
    Body* body = nullptr;
};

/// Returns whether it took, which decides whether a switch is used up. Locks are not its concern.
bool perform(State& state, const rules::Action& action, const Cause& cause);

/// In `Action::speed`'s unit.
Fixed speedOf(int eighths);

} // namespace sw::world
