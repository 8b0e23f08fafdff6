// The sectors that a player may get to, which is as much as a choice of views needs to know of play.
#pragma once

#include "level/links.h"

namespace sw::limits {

/// By sector.
std::vector<bool> sectorsThatMayMove(const SectorLevel& level, const Links& links);

/// Where the line may take a player, if it is a teleport.
std::vector<Point> arrivalsOf(const SectorLevel& level, const Links& links, LineId line);

/// By sector. It errs towards yes: a sector that anything may move is taken to move as is needed.
std::vector<bool> sectorsInReach(const SectorLevel& level);

} // namespace sw::limits
