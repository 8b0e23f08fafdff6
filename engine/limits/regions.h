// Which parts of a map a view depends on, and which parts an edit has changed.
#pragma once

#include "limits/stage.h"

#include <bitset>

namespace sw::limits {

inline constexpr int kRegionsASide = 32;

/// A region is a square of 256 units, and all that lie a multiple of 8,192 units from it. A subsector is in that of
/// its first vertex.
using Regions = std::bitset<std::size_t{kRegionsASide} * kRegionsASide>;

inline std::size_t regionOf(const Stage& stage, std::uint32_t subsector) {
    const Nodes& tree = stage.tree;
    const Nodes::Vertex at = tree.vertices[tree.segs[tree.subsectors[subsector].firstSeg].from];
    return (at.y >> 8 & (kRegionsASide - 1)) * kRegionsASide + (at.x >> 8 & (kRegionsASide - 1));
}

/// A view that enters no subsector of `before` in these regions has the same counts in `after`, and there enters
/// subsectors of the same regions.
Regions changedRegions(const Stage& before, const Stage& after);

} // namespace sw::limits
