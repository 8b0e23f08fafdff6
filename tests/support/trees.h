// Judges of a BSP. A test that includes this links `bsp`.
#pragma once

#include "bsp/live_scene.h"

#include <map>

namespace sw::test {

/// Finds the first of `Tree`'s promises that a tree breaks.
class Audit {
public:
    Audit(const SectorLevel& level, const bsp::Tree& tree) : level_(level), tree_(tree) {
        if (tree.root() != scene::kNone)
            descend(tree.root());
        if (tree.fresh)
            expect(leaves_ == tree.subsectors.size() && leaves_ == tree.nodes.size() + (leaves_ > 0), "not a tree");
        expect(segs_ == tree.segCount, "wrong count of segs");
        expect(depth_ == tree.depth, "wrong depth");
        checkCover();
    }

    std::string fault = "none";

private:
    static constexpr double kSlack = 1e-5;

    struct Turn {
        const bsp::Node* node;
        bool left;
    };

    void expect(bool holds, const char* otherwise) {
        if (!holds && fault == "none")
            fault = otherwise;
    }

    static double leftOf(const Segment& line, double x, double y) {
        const Point run = line.direction();
        return (run.x * (y - toUnits(line.from.y)) - run.y * (x - toUnits(line.from.x))) / std::hypot(run.x, run.y);
    }

    void descend(scene::Child child) {
        if (child & scene::kLeaf)
            return checkLeaf(tree_.subsectors[child & ~scene::kLeaf]);
        const bsp::Node& node = tree_.nodes[child];
        for (const bool left : {false, true}) {
            const scene::Child below = left ? node.left : node.right;
            expect((below & scene::kLeaf) || below < child, "a child after its parent");
            path_.push_back({&node, left});
            descend(below);
            path_.pop_back();
        }
    }

    void checkLeaf(scene::Subsector leaf) {
        ++leaves_;
        segs_ += leaf.segCount;
        depth_ = std::max(depth_, path_.size());
        expect(leaf.segCount > 0, "empty subsector");
        const auto segs = tree_.segs.subspan(leaf.firstSeg, leaf.segCount);
        if (!std::ranges::all_of(segs, [&](const bsp::Seg& seg) { return level_.lines().contains(seg.edge.line); }))
            return expect(false, "a seg of no line");
        for (const bsp::Seg& seg : segs) {
            covered_[seg.edge].emplace_back(seg.from, seg.to);
            const Segment line = level_.segment(seg.edge.line);
            for (const double part : {seg.from, seg.to}) {
                const double x = toUnits(line.from.x) + part * toUnits(line.direction().x);
                const double y = toUnits(line.from.y) + part * toUnits(line.direction().y);
                for (const bsp::Seg& other : segs)
                    expect(leftOf(level_.segment(other.edge), x, y) < kSlack, "concave subsector");
                for (const auto& [node, left] : path_) {
                    expect(leftOf(left ? node->along.reversed() : node->along, x, y) < kSlack, "wrong side");
                    const scene::Bounds box = node->bounds;
                    expect(std::max({box.left - x, x - box.right, box.bottom - y, y - box.top}) < kSlack, "bounds");
                }
            }
        }
    }

    void checkCover() {
        for (const auto& [id, line] : level_.lines()) {
            for (const bool back : {false, true}) {
                auto& parts = covered_[{id, back}];
                std::ranges::sort(parts);
                double reached = 0;
                for (const auto& [from, to] : parts) {
                    expect(from == reached && from < to, "a gap or an overlap");
                    reached = to;
                }
                const bool wanted = line.side(back) && level_.segment(id).from != level_.segment(id).to;
                expect(reached == (wanted ? 1 : 0), "side not covered");
            }
        }
    }

    const SectorLevel& level_;
    const bsp::Tree& tree_;
    std::vector<Turn> path_;
    std::map<HalfEdge, std::vector<std::pair<double, double>>> covered_;
    std::size_t leaves_ = 0;
    std::size_t segs_ = 0;
    std::size_t depth_ = 0;
};

inline std::string faultOf(const bsp::LiveScene& scene) {
    return Audit(scene.level(), *scene.tree()).fault;
}

inline bool sameTrees(const bsp::Tree& one, const bsp::Tree& other) {
    const auto node = [](const bsp::Node& n) { return std::tie(n.partition, n.along, n.bounds, n.right, n.left); };
    const auto leaf = [](const scene::Subsector& s) { return std::tie(s.firstSeg, s.segCount); };
    const auto seg = [](const bsp::Seg& s) { return std::tie(s.edge, s.from, s.to); };
    return std::ranges::equal(one.nodes, other.nodes, {}, node, node) &&
           std::ranges::equal(one.subsectors, other.subsectors, {}, leaf, leaf) &&
           std::ranges::equal(one.segs, other.segs, {}, seg, seg);
}

} // namespace sw::test
