// Plays one leg of a plan: walks there, and then uses, crosses, shoots, picks up or leaps.
#pragma once

#include "solve/pilot/walker.h"

namespace sw::solve {

/// `machinery` is that of the play as it is. The way of the leg has been tried if the walk is done.
struct Flown {
    Walked walked;
    bool worked = false;
};

Flown playLeg(Play& play, Ways& ways, const Lessons& lessons, Machinery& machinery, const Leg& leg, bool hurries,
              Effort& effort);

/// Stands still until nothing that will ever stop is moving, or for a minute.
void waitForRest(Play& play, Effort& effort);

} // namespace sw::solve
