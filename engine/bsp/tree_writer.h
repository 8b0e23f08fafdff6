// Turns sets of fragments into a tree's records. The full and the incremental builder share it.
#pragma once

#include "bsp/partition_chooser.h"
#include "bsp/tree.h"

#include <functional>
#include <mutex>

namespace sw::bsp {

struct TreeLists {
    Buffer<Node> nodes;
    Buffer<scene::Subsector> subsectors;
    Buffer<Seg> segs;
};

/// What a parent needs to know of a child. It starts empty.
struct Subtree {
    scene::Child root = scene::kNone;
    scene::Bounds bounds{kMaxUnits, kMaxUnits, kMinUnits, kMinUnits};
    std::uint32_t depth = 0;
    std::uint32_t segCount = 0;

    /// Widens the bounds.
    void include(const Fragment& fragment);
};

/// The records of a fresh tree and of every tree updated from it. The lists only grow, and never past their capacity,
/// so what a tree has seen of them stays in place.
struct TreeStore {
    TreeLists lists;
    Subtree fresh;
    std::mutex growing;
};

Tree treeIn(const std::shared_ptr<TreeStore>& store, const Subtree& whole, bool fresh);
/// The fresh tree that is all there is in `lists`.
Tree treeOf(TreeLists lists, const Subtree& whole);

class TreeWriter {
public:
    /// Stands in for `PartitionChooser::choose`.
    using Choose = std::function<const Ruler*(std::span<Fragment>)>;

    TreeWriter() = default;
    /// Numbers its records so that they can follow these.
    explicit TreeWriter(const TreeLists& earlier);

    /// Builds the set that reaches from `first` to the end of `fragments`, and takes it off.
    Subtree addSubtree(Fragments& fragments, std::size_t first, const Choose& choose = {});
    /// Beside an empty child, the other takes the node's place.
    Subtree addNode(LineId partition, const Segment& along, const Subtree& right, const Subtree& left);
    /// Copies a subtree that is all there is in `other`. Both number from zero.
    Subtree adopt(const TreeLists& other, Subtree subtree);

    TreeLists lists;

private:
    /// A node whose children are being built, the left one first.
    struct OpenNode {
        const Ruler* partition = nullptr;
        std::size_t firstOnRight = 0;
        std::optional<Subtree> left;
    };

    Subtree addSubsector(std::span<const Fragment> fragments);

    std::size_t firstNode_ = 0;
    std::size_t firstSubsector_ = 0;
    std::size_t firstSeg_ = 0;
    PartitionChooser chooser_;
    Fragments left_;
    std::vector<OpenNode> path_;
};

} // namespace sw::bsp
