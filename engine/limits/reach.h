// The sectors that a player may get to, which is as much as a choice of views needs to know of play.
#pragma once

#include "level/sector_level.h"

namespace sw::limits {

/// By sector. It errs towards yes: a sector that anything may move is taken to move as is needed.
std::vector<bool> sectorsInReach(const SectorLevel& level);

} // namespace sw::limits
