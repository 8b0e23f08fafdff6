// What a selection amounts to in records of other kinds.
#pragma once

#include "operations/selection.h"

namespace sw::operations {

/// All that move with it, in order.
std::vector<VertexId> verticesOf(const SectorLevel& level, const Selection& selection);
/// The sides of one of its sectors that it does not leave out.
std::vector<HalfEdge> edgesOf(const SectorLevel& level, const Selection& selection, SectorId sector);
/// Whether the place is in a selected sector, and in the selected part of that.
bool covers(const SectorLevel& level, const Selection& selection, Point place);
/// A sector's boundary, or the lines between selected vertices.
std::vector<LineId> linesOf(const SectorLevel& level, const Selection& selection);
/// Sectors bring the things that stand in them.
std::vector<ThingId> thingsOf(const SectorLevel& level, const Selection& selection);
/// Those, and the things in any closed area whose corners all move with it.
std::vector<ThingId> thingsCarriedBy(const SectorLevel& level, const Selection& selection);
/// The places of its vertices, or else of its things.
std::vector<Point> pointsOf(const SectorLevel& level, const Selection& selection);
Box boundsOf(const SectorLevel& level, const Selection& selection);

/// The elements that lie wholly in the box. Of a sector with several areas, it takes those that do.
Selection enclosed(const SectorLevel& level, const Box& box, Element kind);

} // namespace sw::operations
