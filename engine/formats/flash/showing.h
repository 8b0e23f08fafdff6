// Measures how much of each material a level shows.
#pragma once

#include "formats/flash/baked_level.h"

namespace sw::formats {

/// Sets `BakedMaterial::shows` from the level's sections, so that it is the same for one from an old pack.
void measureShowing(BakedLevel& level);

} // namespace sw::formats
