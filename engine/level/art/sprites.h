// The built-in pictures of things. Each is drawn in a hue that its caller chooses, and a texel is a map unit.
#pragma once

#include "level/art/inks.h"

namespace sw::art {

/// `frame` is 0 or 1. What is still takes no notice of it.
using SpriteDrawing = Picture(Hue hue, int frame);

// In pickups.cpp.
SpriteDrawing keyCard, skullKey, pellet, orb, smallKit, largeKit, shield, vest, suit, gem;
// In arms.cpp.
SpriteDrawing rounds, ammunitionBox, rocket, battery, backpack, blade, rifle, cannon;
// In scenery.cpp.
SpriteDrawing barrel, lamp, candle, column, boulder, rubble, chain, sentry, prowler, wisp;

} // namespace sw::art
