// Raises and lowers the floors and ceilings that surfaces stand for.
#pragma once

#include "common/facet.h"
#include "level/error.h"
#include "level/sector_level.h"

#include <optional>

namespace sw::edit {

/// A floor or a ceiling itself, or the one behind a lower or an upper wall. A middle has none.
std::optional<scene::Facet> planeOf(const SectorLevel& level, const scene::Facet& facet);
/// Of a floor or a ceiling.
int heightOf(const SectorLevel& level, const scene::Facet& plane);

/// Moves each plane once, however many of the surfaces stand for it. Heights are refused as by `shiftSectors`.
Result<SectorLevel> raisePlanes(const SectorLevel& level, std::span<const scene::Facet> facets, int rise);

/// Brings the floors to one height: the next beyond them all that a floor beside them has. The same for the ceilings.
/// A plane that would first meet the other plane of its sector stops there.
Result<SectorLevel> planesToNeighbour(const SectorLevel& level, std::span<const scene::Facet> facets, bool up);

} // namespace sw::edit
