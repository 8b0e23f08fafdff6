// Bends lines into arcs.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// The corners of the arc whose middle is `bulge` units behind the segment, or before it if that is negative. A short
/// one gets fewer than `parts` lines. The segment has a length.
std::vector<Point> curveCorners(const Segment& segment, int bulge, int parts);

/// Each part of a line keeps its flags, special and textures, and the textures run on from part to part. What the arcs
/// sweep over is treated as by `moveVertices`.
Result<SectorLevel> curveLines(const SectorLevel& level, std::span<const LineId> lines, int bulge, int parts);

} // namespace sw::edit
