// Shoots with the pistol, so that an engine fires in the same tics whatever weapons have been picked up.
#pragma once

#include "solve/pilot/walker.h"

namespace sw::solve {

/// Comes to stand at the place meanwhile.
void drawPistol(Play& play, Vec2 place);
/// One shot, and the wait until the next would fly true. The last bullet is kept, as Doom would then change weapon.
void fireAt(Play& play, Vec2 aim);

/// Bursts a barrel in the last region of the path, from beyond its blast: whether a blast gets round a corner is among
/// the few things in which `world` may differ from Doom. The outcome is then `Shut`, as the leg is not done.
Walked clearBarrel(Play& play, Ways& ways, const Lessons& lessons, const Machinery& machinery,
                   std::span<const RegionId> path, Effort& effort);

} // namespace sw::solve
