// Makes a leap, by trying run-ups and speeds until one lands.
#pragma once

#include "solve/pilot/walker.h"

namespace sw::solve {

/// The player stands where it takes off. Returns whether it was made; if not, the play is as it was.
bool leap(Play& play, Ways& ways, const Way& way, Effort& effort);

} // namespace sw::solve
