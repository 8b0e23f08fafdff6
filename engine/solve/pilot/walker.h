// Runs the player down a field: it waits for doors and lifts, and goes back to try again after a fall.
#pragma once

#include "solve/model/effort.h"
#include "solve/pilot/field.h"

namespace sw::solve {

enum class Outcome : std::uint8_t {
    Done,
    Shut,  ///< The way is not open as planned. The play can go on from where it is.
    Stuck, ///< The pilot could not do it.
    Died
};

struct Gait {
    bool hurries = false;
    float finalSpeed = 0; ///< At the end of the field.
};

struct Walked {
    Outcome outcome = Outcome::Done;
    RegionId farthest = kNone; ///< Where it went wrong, if it did.

    friend bool operator==(const Walked&, const Walked&) = default;
};

/// Until the end of the field, an exit, or `isThere`.
Walked walk(Play& play, Ways& ways, const Field& field, const Gait& gait, FunctionRef<bool()> isThere, Effort& effort);

/// Whether a mover is under way in the sector, or waits to go on.
bool isMoving(const world::State& state, Index sector);

} // namespace sw::solve
