// The sectors that a player may ever see into, as against dummy sectors and sealed closets.
#pragma once

#include "level/sector_level.h"

#include <vector>

namespace sw::check {

/// By the values of their ids: those that two-sided lines join to a start or to a teleport's destination. A sector
/// without height joins nothing, unless it has a tag or a line pushes it.
std::vector<bool> sectorsJoinedToPlay(const SectorLevel& level);

} // namespace sw::check
