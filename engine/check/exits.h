// The ways in which a level ends.
#pragma once

#include "level/actions.h"

namespace sw::check {

inline bool isExit(const SectorLevel& level, const Linedef& line) {
    return actionOf(level, line).effect == rules::Effect::Exit;
}

/// Its floor hurts, and ends the level in place of killing.
inline bool isExit(const SectorLevel& level, const Sector& sector) {
    return sector.special != 0 && level.profile().sectorTraits(sector.special).endsLevel;
}

} // namespace sw::check
