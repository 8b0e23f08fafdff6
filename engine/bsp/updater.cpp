// The incremental builder. It keeps the one fact from which a tree's promises follow: each side of each line lies in
// the leaves that it reaches when it is sent down from the root. A partition need not be a line of the level for that,
// and a node with nothing on one side can go.
#include "bsp/builder.h"
#include "bsp/tree_writer.h"
#include "level/diff.h"

#include <deque>

namespace sw::bsp {
namespace {

/// A subtree up to this size is built again when its partition's line changes, so that a drag leaves no splinters.
constexpr std::uint32_t kMostSegsToRedo = 256;
/// A full build is the quicker once one line in so many has changed.
constexpr std::size_t kLargeChange = 16;
/// A tree is worn once it has gained one seg in so many.
constexpr std::uint32_t kWornGrowth = 16;
/// Added to the limits on lines, segs and depth, which would otherwise be tiny in a small level.
constexpr std::uint32_t kLeeway = 32;

class Updater {
public:
    /// `changed` is in order.
    Updater(const Tree& old, const SectorLevel& before, const SectorLevel& after, std::span<const LineId> changed)
        : old_(old), level_(after), changed_(changed), writer_(old.store->lists) {
        for (const LineId id : changed) {
            for (const SectorLevel* level : {&before, &after}) {
                if (const Shape shape = Shape::of(*level, id); !shape.empty()) {
                    fragments_.push_back(shape.whole(rulers_.emplace_back(id, shape.segment)));
                    fragments_.back().outdated = level == &before;
                }
            }
        }
    }

    /// Copies the paths that the changed lines take. Their fragments are stacked as in `TreeWriter::addSubtree`.
    Subtree run() {
        std::size_t first = 0;
        for (scene::Child at = old_.root();;) {
            if (first < fragments_.size() && keepsPartition(at)) {
                const Node& node = old_.nodes[at];
                path_.push_back({.node = &node, .firstOnRight = first});
                divide(fragments_, first, Ruler(node.partition, node.along), left_);
                first = fragments_.size();
                fragments_.insert(fragments_.end(), left_.begin(), left_.end());
                at = node.left;
                continue;
            }
            Subtree done = first < fragments_.size() ? redone(at, first) : untouched(at);
            for (; !path_.empty() && path_.back().left; path_.pop_back())
                done =
                    writer_.addNode(path_.back().node->partition, path_.back().node->along, done, *path_.back().left);
            if (path_.empty())
                return done;
            path_.back().left = done;
            first = path_.back().firstOnRight;
            at = path_.back().node->right;
        }
    }

    const TreeLists& added() const { return writer_.lists; }

private:
    struct CopiedNode {
        const Node* node = nullptr;
        std::size_t firstOnRight = 0;
        std::optional<Subtree> left;
    };

    bool hasChanged(LineId line) const { return std::ranges::binary_search(changed_, line); }

    bool keepsPartition(scene::Child child) const {
        return (child & scene::kLeaf) == 0 &&
               (old_.nodes[child].segCount > kMostSegsToRedo || !hasChanged(old_.nodes[child].partition));
    }

    std::span<const Seg> segsOf(scene::Child leaf) const {
        const scene::Subsector subsector = old_.subsectors[leaf & ~scene::kLeaf];
        return old_.segs.subspan(subsector.firstSeg, subsector.segCount);
    }

    static Fragment fragmentOf(const Seg& seg, const Ruler& line) {
        return {line.at(seg.from), line.at(seg.to), seg.from, seg.to, &line, !seg.edge.back, seg.edge.back};
    }

    Subtree untouched(scene::Child child) const {
        if ((child & scene::kLeaf) == 0)
            return {child, old_.nodes[child].bounds, old_.nodes[child].depth, old_.nodes[child].segCount};
        Subtree leaf{.root = child, .segCount = static_cast<std::uint32_t>(segsOf(child).size())};
        for (const Seg& seg : segsOf(child))
            leaf.include(fragmentOf(seg, Ruler(seg.edge.line, level_.segment(seg.edge.line))));
        return leaf;
    }

    /// Those of unchanged lines, by line.
    std::vector<Seg> segsThatStay(scene::Child top) const {
        std::vector<Seg> segs;
        for (std::vector<scene::Child> waiting{top}; !waiting.empty();) {
            const scene::Child child = waiting.back();
            waiting.pop_back();
            if ((child & scene::kLeaf) == 0)
                waiting.insert(waiting.end(), {old_.nodes[child].right, old_.nodes[child].left});
            else if (child != scene::kNone)
                std::ranges::copy_if(segsOf(child), std::back_inserter(segs),
                                     [&](const Seg& seg) { return !hasChanged(seg.edge.line); });
        }
        std::ranges::sort(segs, {}, [](const Seg& seg) { return seg.edge.line.value; });
        return segs;
    }

    /// Builds what stays below `child` together with the new fragments in the set at hand.
    Subtree redone(scene::Child child, std::size_t first) {
        fragments_.erase(std::remove_if(fragments_.begin() + static_cast<std::ptrdiff_t>(first), fragments_.end(),
                                        [](const Fragment& fragment) { return fragment.outdated; }),
                         fragments_.end());
        // A cell is convex, so a line's segs in it join into the one fragment that once came down to it.
        LineId last;
        for (const Seg& seg : segsThatStay(child)) {
            if (seg.edge.line != last) {
                last = seg.edge.line;
                fragments_.push_back(fragmentOf(seg, rulers_.emplace_back(last, level_.segment(last))));
                continue;
            }
            Fragment& fragment = fragments_.back();
            fragment.from = std::min(fragment.from, seg.from);
            fragment.to = std::max(fragment.to, seg.to);
            fragment.start = fragment.line->at(fragment.from);
            fragment.end = fragment.line->at(fragment.to);
            fragment.front |= !seg.edge.back;
            fragment.back |= seg.edge.back;
        }
        return writer_.addSubtree(fragments_, first);
    }

    const Tree& old_;
    const SectorLevel& level_;
    std::span<const LineId> changed_;
    TreeWriter writer_;
    std::deque<Ruler> rulers_;
    Fragments fragments_;
    Fragments left_;
    std::vector<CopiedNode> path_;
};

/// Nothing if the tree would be worn, or its store is full.
std::optional<Tree> patched(const Tree& old, const SectorLevel& before, const SectorLevel& after,
                            std::span<const LineId> changed) {
    TreeStore& store = *old.store;
    const std::scoped_lock lock(store.growing);
    Updater updater(old, before, after, changed);
    const Subtree whole = updater.run();
    if (whole.segCount > store.fresh.segCount + store.fresh.segCount / kWornGrowth + kLeeway ||
        whole.depth > store.fresh.depth + kLeeway)
        return std::nullopt;

    const auto append = [](auto& list, const auto& more) {
        const bool fits = list.size() + more.size() <= list.capacity();
        if (fits)
            list.insert(list.end(), more.begin(), more.end());
        return fits;
    };
    const TreeLists& added = updater.added();
    if (append(store.lists.segs, added.segs) && append(store.lists.subsectors, added.subsectors) &&
        append(store.lists.nodes, added.nodes))
        return treeIn(old.store, whole, false);
    return std::nullopt;
}

} // namespace

std::shared_ptr<const Tree> updated(const std::shared_ptr<const Tree>& tree, const SectorLevel& before,
                                    const SectorLevel& after, int threads) {
    std::vector<LineId> changed = affectedLines(before, after.records());
    std::erase_if(changed, [&](LineId id) { return Shape::of(before, id) == Shape::of(after, id); });
    if (changed.empty())
        return tree;
    const bool small = changed.size() <= after.lines().size() / kLargeChange + kLeeway;
    const std::optional<Tree> next = small ? patched(*tree, before, after, changed) : std::nullopt;
    return std::make_shared<Tree>(next ? *next : build(after, threads));
}

} // namespace sw::bsp
