// Puts other subtrees into a fresh tree.
#pragma once

#include "bsp/tree.h"

#include <vector>

namespace sw::bsp {

constexpr bool isLeaf(scene::Child child) {
    return (child & scene::kLeaf) != 0;
}

/// `leaf` may have `scene::kLeaf` set.
inline std::span<const Seg> segsOf(const Tree& tree, scene::Child leaf) {
    const scene::Subsector& subsector = tree.subsectors[leaf & ~scene::kLeaf];
    return tree.segs.subspan(subsector.firstSeg, subsector.segCount);
}

/// The numbers of a subtree's subsectors, which in a fresh tree follow one another.
struct LeafRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

LeafRange leavesOf(const Tree& tree, scene::Child top);

struct Graft {
    scene::Child top = scene::kNone; ///< The node whose subtree is replaced.
    /// A fresh tree of the same fragments. Without one, the subtree stays.
    const Tree* scion = nullptr;
};

struct Grafted {
    Tree tree;
    std::vector<LeafRange> leaves; ///< Of each graft.
};

/// No graft lies within another, and the leftmost comes first. The result is fresh too.
Grafted grafted(const Tree& stock, std::span<const Graft> grafts);

} // namespace sw::bsp
