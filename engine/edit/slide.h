// The quick way through a drag: most moves cut and merge nothing, and need no face to be walked.
#pragma once

#include "level/faces.h"
#include "level/sector_level.h"

namespace sw::edit {

/// How many neighbours in a fan disagree on the sector between them.
int mixedWedges(const SectorLevel& level, std::span<const Edge> fan);
/// The same, going by the sectors that `sectorOf` gives the half-edges.
template <class SectorOf>
int mixedWedges(std::span<const Edge> fan, const SectorOf& sectorOf) {
    int mixed = 0;
    for (std::size_t edge = 0; edge < fan.size(); ++edge)
        mixed += sectorOf(fan[edge].id.twin()) != sectorOf(fan[(edge + 1) % fan.size()].id) ? 1 : 0;
    return mixed;
}

/// Whether `after`, in which only these lines differ from `before` and only in their places, is sound around them
/// and needs no rounding. It looks only at the area that they swept.
bool slidesFreely(const SectorLevel& before, const SectorLevel& after, std::span<const LineId> lines);

} // namespace sw::edit
