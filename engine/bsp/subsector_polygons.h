// The shape of each subsector: the cell that the partitions above it leave, less what lies behind its segs.
#pragma once

#include "bsp/fragment.h"
#include "bsp/tree.h"

#include <functional>

namespace sw::bsp {

/// One side of a cut, which is a line along which polygons end: a partition, a wall that is none, or a side of the
/// frame round the level, at which unclosed sectors end. Where two polygons touch, they are on the two sides of one
/// cut.
struct CutSide {
    std::uint32_t cut = 0; ///< Numbered from zero, without gaps.
    bool left = false;     ///< The polygon is on the line's left, so its edge runs against the line.

    friend auto operator<=>(CutSide, CutSide) = default;
};

struct SubsectorPolygon {
    struct Corner {
        Place at;
        CutSide onward; ///< Where the edge to the next corner lies.
    };
    struct PlacedSeg {
        CutSide side;
        const Seg* seg = nullptr;
    };

    /// Convex and clockwise. A subsector that is thinner than `kOnLine` may have fewer than three.
    std::vector<Corner> corners;
    std::vector<PlacedSeg> segs; ///< Sorted by `side`.
};

/// Gets a polygon and the cuts so far, which both last only for the call.
using PolygonVisitor = std::function<void(const SubsectorPolygon&, std::span<const Ruler> cuts)>;

/// In the order of the subsectors. The tree is fresh.
void forEachPolygon(const SectorLevel& level, const Tree& tree, const PolygonVisitor& visit);

} // namespace sw::bsp
