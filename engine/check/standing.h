// Where a thing has room to stand.
#pragma once

#include "level/sector_level.h"

namespace sw::check {

/// Whether the line stops a player at any height.
inline bool isWall(const Linedef& line) {
    return !line.front || !line.back || (line.flags & doom::kBlocking) != 0;
}

/// The sector of a thing at this place, which may be exactly on a wall. None in the void.
SectorId sectorHolding(const SectorLevel& level, Point at);

/// A wall nearer than `radius` map units, if there is one.
LineId wallNear(const SectorLevel& level, Point at, int radius);

/// Whether a wall lies across the path.
bool wallBetween(const SectorLevel& level, const Segment& path);

/// The nearest place found that is in a sector and clear of walls. From within a sector, it is never behind a wall.
std::optional<Point> freePlaceNear(const SectorLevel& level, Point at, int radius);

} // namespace sw::check
