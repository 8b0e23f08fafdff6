// Other subtrees for a level's tree, with which play goes as it does on the full build.
#pragma once

#include "bsp/grafting.h"
#include "bsp/sparing_chooser.h"

#include <functional>

namespace sw::bsp {

/// In a face that is unsound, the tree decides which sector a place is in. Tricks such as self-referencing sectors
/// rest on that, so the subsectors there are never built anew. Each thing keeps its sector too, which for one on a
/// line or in the void also depends on the tree.
///
/// Safe to use from several threads. Its trees are the full build, and those grafted from that and its subtrees.
class Regrower {
public:
    /// On which side of a partition the engine finds a place.
    using IsOnLeft = bool (*)(Point place, const Segment& partition);

    /// A thing's place, and the sector that the full build gives it.
    struct Witness {
        Point place;
        SectorId sector;
    };

    /// A subtree that may be built anew, with all that lies in its part of the plane.
    struct Cell {
        scene::Child top = scene::kNone;
        Fragments fragments;
        std::vector<Witness> witnesses;
    };

    /// The level has walls.
    Regrower(const SectorLevel& level, const Tree& fullBuild, IsOnLeft isOnLeft);
    Regrower(const Regrower&) = delete;
    Regrower& operator=(const Regrower&) = delete;

    const LineFacts& facts() const { return facts_; }

    /// The largest subtrees that may be built anew, of those whose top node is `wanted`. The leftmost comes first.
    std::vector<Cell> cellsOf(const Tree& tree, const std::function<bool(scene::Child)>& wanted) const;
    /// A tree for a cell alone. Empty if it would put a thing into another sector.
    std::optional<Tree> regrown(const Cell& cell, std::uint32_t variant, SparingChooser& chooser) const;

private:
    SectorId sectorAt(const Tree& tree, Point place) const;
    /// Whether the shape of a subsector decides the sector of any place.
    bool isDecisive(const Tree& tree, scene::Child leaf) const;

    LineFacts facts_;
    IsOnLeft isOnLeft_;
    Buffer<Ruler> rulers_;
    Cell whole_;
};

} // namespace sw::bsp
