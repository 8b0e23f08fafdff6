// GL nodes: a tree's subsectors as closed polygons, with minisegs where no line bounds them.
#pragma once

#include "bsp/tree.h"
#include "level/sector_level.h"

namespace sw::bsp {

/// In 16.16 fixed point, as the engines keep it.
struct FixedVertex {
    static constexpr int kFractionBits = 16;

    std::int32_t x = 0;
    std::int32_t y = 0;

    static FixedVertex at(Point point) {
        constexpr int kScale = 1 << (kFractionBits - sw::kFractionBits);
        return {point.x * kScale, point.y * kScale};
    }
};

/// It ends where the next seg of its subsector starts, and the last where the first does.
struct GlSeg {
    static constexpr std::uint32_t kNoPartner = 0xFFFF'FFFF;

    std::uint32_t from = 0;
    std::uint32_t partner = kNoPartner; ///< The seg that runs the other way between the same two vertices.
    HalfEdge edge;                      ///< A miniseg has no line.
};

/// They go with the nodes of the tree that they were made from.
struct GlNodes {
    std::vector<FixedVertex> vertices; ///< The level's own, then new ones.
    std::vector<GlSeg> segs;
    /// Each is convex and clockwise, and starts with a seg of a line, from which engines take its sector.
    std::vector<scene::Subsector> subsectors;
};

/// Takes any level, however imperfect, whose ids have no gaps, and its fresh tree. Where lines overlap, one of them
/// gets the segs: a one-sided line before a two-sided one, and then the first.
GlNodes glNodes(const SectorLevel& level, const Tree& tree);

} // namespace sw::bsp
