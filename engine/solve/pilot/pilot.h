// Plays one leg of a plan: walks there, and then uses, crosses, shoots, picks up or leaps.
#pragma once

#include "solve/pilot/walker.h"

namespace sw::solve {

struct LegResult {
    Walked walked;
    bool worked = false; ///< The way at its end, which is tried once the walk is done.
};

/// `machinery` is that of the play as it is.
LegResult playLeg(Play& play, Ways& ways, const Lessons& lessons, Machinery& machinery, const Leg& leg, bool hurries,
                  Effort& effort);

/// Stands still until nothing that will ever stop is moving, or for a minute.
void waitForRest(Play& play, Effort& effort);

} // namespace sw::solve
