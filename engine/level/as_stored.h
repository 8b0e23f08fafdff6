// The changes that a level undergoes on its way into a WAD, and that bear on how an engine draws it.
#pragma once

#include "level/sector_level.h"

namespace sw {

struct AdjustedLevel {
    SectorLevel level;
    std::size_t changes = 0;
};

/// Rounds the places of vertices and things.
AdjustedLevel inWholeUnits(const SectorLevel& level);

/// Doom stops at a missing flat and smears the screen at a missing wall, so these get the grey that the preview
/// shows. Where the floor is a Doom flat, a missing wall stays: mappers use it for effects.
AdjustedLevel withNeededMaterials(const SectorLevel& level);

} // namespace sw
