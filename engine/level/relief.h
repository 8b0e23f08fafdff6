// The sectors whose shape in play is not what their two heights say: those with slopes or 3-D floors.
#pragma once

#include "level/sector_level.h"

#include <map>

namespace sw {

struct Relief {
    bool slopedFloor = false;
    bool slopedCeiling = false;
    bool has3dFloor = false;
    bool isModel = false; ///< It only lends its heights and looks to others, as a 3-D floor.

    bool operator==(const Relief&) const = default;
};

/// A plain sector has no entry.
std::map<SectorId, Relief> reliefOf(const SectorLevel& level);

} // namespace sw
