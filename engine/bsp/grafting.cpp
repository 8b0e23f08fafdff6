#include "bsp/grafting.h"

#include "bsp/tree_writer.h"

namespace sw::bsp {
namespace {

class Grafter {
public:
    explicit Grafter(const Tree& stock) {
        lists_.nodes.reserve(stock.nodes.size() * 9 / 8);
        lists_.subsectors.reserve(stock.subsectors.size() * 9 / 8);
        lists_.segs.reserve(stock.segs.size() * 9 / 8);
    }

    Grafted run(const Tree& stock, std::span<const Graft> grafts) {
        const Subtree whole = copy(stock, stock.root(), grafts);
        return {treeOf(std::move(lists_), whole), std::move(leaves_)};
    }

private:
    /// Writes children before their parents, and the left one first. A tree can be too deep for recursion.
    Subtree copy(const Tree& tree, scene::Child top, std::span<const Graft> grafts) {
        struct Step {
            scene::Child child = scene::kNone;
            bool childrenDone = false;
        };
        std::vector<Subtree> done;
        for (std::vector<Step> steps{{top}}; !steps.empty();) {
            const auto [child, childrenDone] = steps.back();
            steps.pop_back();
            if (childrenDone) {
                const Subtree right = done.back();
                done.pop_back();
                done.back() = addNode(tree.nodes[child], right, done.back());
            } else if (!grafts.empty() && grafts.front().top == child) {
                done.push_back(addGraft(tree, grafts.front()));
                grafts = grafts.subspan(1);
            } else if (isLeaf(child)) {
                done.push_back(addLeaf(segsOf(tree, child)));
            } else {
                steps.insert(steps.end(), {{child, true}, {tree.nodes[child].right}, {tree.nodes[child].left}});
            }
        }
        return done.back();
    }

    Subtree addGraft(const Tree& stock, const Graft& graft) {
        const auto first = static_cast<std::uint32_t>(lists_.subsectors.size());
        const Subtree added = graft.scion ? copy(*graft.scion, graft.scion->root(), {}) : copy(stock, graft.top, {});
        leaves_.push_back({first, static_cast<std::uint32_t>(lists_.subsectors.size())});
        return added;
    }

    Subtree addLeaf(std::span<const Seg> segs) {
        const Subtree leaf{.root = static_cast<scene::Child>(lists_.subsectors.size()) | scene::kLeaf,
                           .segCount = static_cast<std::uint32_t>(segs.size())};
        lists_.subsectors.push_back({static_cast<std::uint32_t>(lists_.segs.size()), leaf.segCount});
        lists_.segs.insert(lists_.segs.end(), segs.begin(), segs.end());
        return leaf;
    }

    /// Its bounds stay, since the same fragments lie below it.
    Subtree addNode(Node node, const Subtree& right, const Subtree& left) {
        node.right = right.root;
        node.left = left.root;
        node.depth = std::max(right.depth, left.depth) + 1;
        node.segCount = right.segCount + left.segCount;
        lists_.nodes.push_back(node);
        return {static_cast<scene::Child>(lists_.nodes.size() - 1), node.bounds, node.depth, node.segCount};
    }

    TreeLists lists_;
    std::vector<LeafRange> leaves_;
};

} // namespace

LeafRange leavesOf(const Tree& tree, scene::Child top) {
    const auto outermost = [&](scene::Child Node::* side) {
        scene::Child at = top;
        while (!isLeaf(at))
            at = tree.nodes[at].*side;
        return at & ~scene::kLeaf;
    };
    return {outermost(&Node::left), outermost(&Node::right) + 1};
}

Grafted grafted(const Tree& stock, std::span<const Graft> grafts) {
    return Grafter(stock).run(stock, grafts);
}

} // namespace sw::bsp
