// A spatial index of numbered segments. Copies share their nodes, so every undo step can keep its own.
#pragma once

#include "geometry/copy_on_write.h"
#include "geometry/segment.h"

#include <array>
#include <vector>

namespace sw {

/// A quadtree on the segments' middles, in which each node knows the box of all below it. An entry is stored
/// once however long it is, and empty space costs nothing.
class SegmentIndex {
public:
    struct Entry {
        Segment segment;
        std::uint32_t key = 0;
    };

    void insert(const Entry& entry);
    /// `entry` is as it was inserted.
    void erase(const Entry& entry);

    Box bounds() const { return root_ ? root_->box : Box{}; }

    /// Calls `visit(entry)` wherever `wanted(box)` holds for the entry's box. It must then hold for every larger
    /// box too. The east comes before the west, and `visit` may narrow what is wanted.
    template <class Wanted, class Visit>
    void search(const Wanted& wanted, const Visit& visit) const {
        if (root_)
            search(*root_, wanted, visit);
    }

    template <class Visit>
    void overlapping(const Box& area, const Visit& visit) const {
        search([&](const Box& box) { return box.overlaps(area); }, visit);
    }

    /// Visits at least the entries that come within `margin` of the segment.
    template <class Visit>
    void along(const Segment& segment, Coord margin, const Visit& visit) const {
        search([&](const Box& box) { return mayTouch(segment, box.grown(margin)); }, visit);
    }

private:
    struct Node {
        Box box;
        bool divided = false;
        std::vector<Entry> entries;
        std::array<CopyOnWrite<Node>, 4> children;
    };

    template <class Wanted, class Visit>
    static void search(const Node& node, const Wanted& wanted, const Visit& visit) {
        if (!wanted(node.box))
            return;
        for (const Entry& entry : node.entries)
            if (wanted(entry.segment.box()))
                visit(entry);
        for (const auto& child : node.children)
            if (child)
                search(*child, wanted, visit);
    }

    static void insert(CopyOnWrite<Node>& slot, const Entry& entry, int bit);
    static void erase(CopyOnWrite<Node>& slot, const Entry& entry, int bit);

    CopyOnWrite<Node> root_;
};

} // namespace sw
