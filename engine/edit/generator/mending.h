// Makes one maze of generated corridors and of what was there before.
#pragma once

#include "edit/generator/site.h"

namespace sw::edit {

/// Walls up the generator's cells wherever a corridor is more than one cell wide.
void narrowCorridors(Site& site);
/// Digs on from each dead end to another corridor, or else walls it up if it is the generator's.
void mendDeadEnds(Site& site);
/// Digs the cheapest ways from the main corridors to all others that can be reached.
void joinCorridors(Site& site);
/// Digs through thin walls beside the corridors that were there before, where the way round is over `detour` steps.
void addShortcuts(Site& site, int detour);
/// Grows with the dead ends, wide places and pinched walls in and beside the site's area.
int countBlemishes(const Site& site);

} // namespace sw::edit
