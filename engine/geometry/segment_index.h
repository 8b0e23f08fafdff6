// A spatial index of numbered segments. Copies share their nodes, so every undo step can keep its own.
#pragma once

#include "geometry/copy_on_write.h"
#include "geometry/segment.h"

#include <array>
#include <span>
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

    SegmentIndex() = default;
    /// The same as inserting each in turn, but quicker.
    explicit SegmentIndex(std::vector<Entry> entries);

    void insert(const Entry& entry);
    /// `entry` is as it was inserted.
    void erase(const Entry& entry);

    Box bounds() const { return root_.box; }

    /// Calls `visit(entry)` wherever `wanted(box)` holds for the entry's box. It must then hold for every larger
    /// box too. The east comes before the west, and `visit` may narrow what is wanted.
    template <class Wanted, class Visit>
    void search(const Wanted& wanted, const Visit& visit) const {
        if (root_.node && wanted(root_.box))
            search(*root_.node, wanted, visit);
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
    struct Node;
    /// The box is kept beside the pointer, so that a search reads no node that it does not want.
    struct Branch {
        Box box;
        CopyOnWrite<Node> node;
    };
    struct Node {
        bool divided = false;
        std::vector<Entry> entries;
        std::array<Branch, 4> children;
    };

    template <class Wanted, class Visit>
    static void search(const Node& node, const Wanted& wanted, const Visit& visit) {
        if (!node.divided) {
            for (const Entry& entry : node.entries)
                if (wanted(entry.segment.box()))
                    visit(entry);
            return;
        }
        for (const Branch& child : node.children)
            if (child.node && wanted(child.box))
                search(*child.node, wanted, visit);
    }

    /// `spare` is as long as `entries`, and both are used up.
    static Branch grow(std::span<Entry> entries, std::span<Entry> spare, int bit);
    static void insert(Branch& branch, const Entry& entry, int bit);
    static void erase(Branch& branch, const Entry& entry, int bit);

    Branch root_;
};

} // namespace sw
