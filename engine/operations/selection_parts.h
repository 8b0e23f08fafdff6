// What a selection amounts to in records of other kinds.
#pragma once

#include "operations/selection.h"

namespace sw::operations {

/// All that move with it, in order.
std::vector<VertexId> verticesOf(const SectorLevel& level, const Selection& selection);
/// A sector's boundary, or the lines between selected vertices.
std::vector<LineId> linesOf(const SectorLevel& level, const Selection& selection);
/// Sectors bring the things that stand in them.
std::vector<ThingId> thingsOf(const SectorLevel& level, const Selection& selection);
/// The places of its vertices, or else of its things.
std::vector<Point> pointsOf(const SectorLevel& level, const Selection& selection);
Box boundsOf(const SectorLevel& level, const Selection& selection);

/// The elements that lie wholly in the box.
Selection enclosed(const SectorLevel& level, const Box& box, Element kind);

} // namespace sw::operations
