// The last step of every edit, and the conventions that new records follow.
#pragma once

#include "level/sector_level.h"

namespace sw::edit {

/// For a room without a neighbour to be modelled on.
Sector defaultSector();

/// What the walls of a sector are mostly made of, or the default for the void and for a sector without walls.
Material wallMaterialOf(const SectorLevel& level, SectorId sector);

/// Gives a half-edge in `records`, a changed copy of `level`'s, this sidedef without touching any that shares it.
void putSidedef(const SectorLevel& level, Records& records, HalfEdge edge, const Sidedef& side);

/// The level with the changed records, less the vertices, sidedefs and sectors that the change left unused. Risers
/// that it exposed get a material. `remnants`, in order, are parts of old lines whose risers are no newer than those
/// were.
SectorLevel settle(const SectorLevel& before, Records changed, std::span<const LineId> remnants = {});

} // namespace sw::edit
