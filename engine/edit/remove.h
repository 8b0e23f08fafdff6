// Taking things away. No room is ever left open to the void.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// The walls on either side of a vertex become one, and nothing changes outside the box of its lines. Two-sided lines
/// that branch there go, as by `deleteLines`, if that keeps within the box. Otherwise they end at the next vertex.
Result<SectorLevel> deleteVertices(const SectorLevel& level, std::span<const VertexId> vertices);

/// The larger of the faces beside a two-sided line takes in the other. A one-sided wall shrinks to nothing, and its
/// neighbours meet.
Result<SectorLevel> deleteLines(const SectorLevel& level, std::span<const LineId> lines);

/// Leaves void in their place.
Result<SectorLevel> deleteSectors(const SectorLevel& level, std::span<const SectorId> sectors);

/// Gives their floor to the neighbours that share most of their boundary. One without a neighbour is refused.
Result<SectorLevel> dissolveSectors(const SectorLevel& level, std::span<const SectorId> sectors);

/// Removes what adds nothing to the shape: those vertices that lie on a straight wall.
Result<SectorLevel> dissolveVertices(const SectorLevel& level, std::span<const VertexId> vertices);

/// Deletes those lines that are two-sided, and then dissolves their ends.
Result<SectorLevel> dissolveLines(const SectorLevel& level, std::span<const LineId> lines);

SectorLevel deleteThings(const SectorLevel& level, std::span<const ThingId> things);

} // namespace sw::edit
