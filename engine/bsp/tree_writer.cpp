#include "bsp/tree_writer.h"

namespace sw::bsp {
namespace {

scene::Bounds merged(scene::Bounds a, scene::Bounds b) {
    return {std::min(a.left, b.left), std::min(a.bottom, b.bottom), std::max(a.right, b.right), std::max(a.top, b.top)};
}

} // namespace

void Subtree::include(const Fragment& fragment) {
    // Truncation rounds down once the number is positive.
    const auto down = [](double units) { return static_cast<int>(units + kOnLine - kMinUnits) + kMinUnits; };
    const auto up = [](double units) { return kMaxUnits - static_cast<int>(kMaxUnits - units + kOnLine); };
    bounds = merged(bounds, {static_cast<std::int16_t>(down(std::min(fragment.start.x, fragment.end.x))),
                             static_cast<std::int16_t>(down(std::min(fragment.start.y, fragment.end.y))),
                             static_cast<std::int16_t>(up(std::max(fragment.start.x, fragment.end.x))),
                             static_cast<std::int16_t>(up(std::max(fragment.start.y, fragment.end.y)))});
}

Tree treeIn(const std::shared_ptr<TreeStore>& store, const Subtree& whole, bool fresh) {
    const TreeLists& lists = store->lists;
    return {lists.nodes, lists.subsectors, lists.segs, whole.root, whole.depth, whole.segCount, fresh, store};
}

Tree treeOf(TreeLists lists, const Subtree& whole) {
    const auto store = std::make_shared<TreeStore>();
    store->lists = std::move(lists);
    store->fresh = whole;
    return treeIn(store, whole, true);
}

TreeWriter::TreeWriter(const TreeLists& earlier)
    : firstNode_(earlier.nodes.size()), firstSubsector_(earlier.subsectors.size()), firstSeg_(earlier.segs.size()) {}

Subtree TreeWriter::addSubtree(Fragments& fragments, std::size_t first, const Choose& choose) {
    // The sets that wait lie one after another in `fragments`, and the one at hand reaches to its end.
    Subtree done;
    for (const std::size_t bottom = first; fragments.size() > bottom;) {
        const std::span set = std::span(fragments).subspan(first);
        if (const Ruler* partition = choose ? choose(set) : chooser_.choose(set)) {
            path_.push_back({.partition = partition, .firstOnRight = first});
            divide(fragments, first, *partition, left_);
            first = fragments.size();
            fragments.insert(fragments.end(), left_.begin(), left_.end());
            continue;
        }
        done = addSubsector(set);
        fragments.resize(first);
        for (; !path_.empty() && path_.back().left; path_.pop_back())
            done = addNode(path_.back().partition->id, path_.back().partition->segment(), done, *path_.back().left);
        if (!path_.empty()) {
            path_.back().left = done;
            first = path_.back().firstOnRight;
        }
    }
    return done;
}

Subtree TreeWriter::addSubsector(std::span<const Fragment> fragments) {
    Subtree leaf{.root = static_cast<scene::Child>(firstSubsector_ + lists.subsectors.size()) | scene::kLeaf,
                 .segCount = static_cast<std::uint32_t>(fragments.size())};
    lists.subsectors.push_back({static_cast<std::uint32_t>(firstSeg_ + lists.segs.size()), leaf.segCount});
    for (const Fragment& fragment : fragments) {
        lists.segs.push_back({{fragment.line->id, fragment.back}, fragment.from, fragment.to});
        leaf.include(fragment);
    }
    return leaf;
}

Subtree TreeWriter::addNode(LineId partition, const Segment& along, const Subtree& right, const Subtree& left) {
    if (right.segCount == 0 || left.segCount == 0)
        return right.segCount == 0 ? left : right;
    const Subtree both{static_cast<scene::Child>(firstNode_ + lists.nodes.size()), merged(right.bounds, left.bounds),
                       std::max(right.depth, left.depth) + 1, right.segCount + left.segCount};
    lists.nodes.push_back({partition, along, both.bounds, right.root, left.root, both.depth, both.segCount});
    return both;
}

Subtree TreeWriter::adopt(const TreeLists& other, Subtree subtree) {
    const auto renumbered = [nodes = lists.nodes.size(), leaves = lists.subsectors.size()](scene::Child child) {
        return child + static_cast<scene::Child>((child & scene::kLeaf) != 0 ? leaves : nodes);
    };
    for (Node node : other.nodes) {
        node.right = renumbered(node.right);
        node.left = renumbered(node.left);
        lists.nodes.push_back(node);
    }
    for (const scene::Subsector& leaf : other.subsectors)
        lists.subsectors.push_back({leaf.firstSeg + static_cast<std::uint32_t>(lists.segs.size()), leaf.segCount});
    lists.segs.insert(lists.segs.end(), other.segs.begin(), other.segs.end());
    subtree.root = renumbered(subtree.root);
    return subtree;
}

} // namespace sw::bsp
