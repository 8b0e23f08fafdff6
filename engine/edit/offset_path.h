// Lines that keep a distance from a path: the sides of corridors, stairs and borders.
#pragma once

#include "edit/plane.h"
#include "level/sector_level.h"

namespace sw::edit {

/// Without repeated corners, and without those at which the path goes straight on.
std::vector<Point> turningCorners(std::span<const Point> path, bool closed);

/// The corners of the line that runs `distance` units left of the path, or right of it if that is negative. `path` is
/// from `turningCorners`, and has two or more. Corners are mitred, and sharp ones cut off. Inside a corner that is too
/// tight the line crosses itself, in such a way that it still winds round all that is within the distance.
std::vector<Complex> offsetPath(std::span<const Point> path, bool closed, double distance);

/// A way ends at `end`, and has the corner `corner` beside that. If `end` is on a line that the way crosses, this is
/// where the corner meets that line by going along `heading`, so that the whole width opens. Otherwise it stays.
Complex cornerOnWall(const SectorLevel& level, Point end, Complex heading, Complex corner);

} // namespace sw::edit
