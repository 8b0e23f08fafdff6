// A sector level from above: its walls and steps, the player, doors and keys in their colours, bosses and the exits.
#pragma once

#include "console/sector_game.h"

namespace sw::console {

/// Each zoom from 0, which shows the whole level, doubles the scale.
int closestZoom(const SectorGame& game);

/// Covers `kPlayArea`, with north at the top. It follows the player where the level does not fit.
void drawAutomap(Frame& frame, const SectorGame& game, int zoom);

} // namespace sw::console
