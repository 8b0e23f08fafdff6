#include "bsp/regrower.h"

#include "bsp/tree_writer.h"

namespace sw::bsp {

Regrower::Regrower(const SectorLevel& level, const Tree& fullBuild, IsOnLeft isOnLeft)
    : facts_(level), isOnLeft_(isOnLeft), whole_{.fragments = wholeLines(level, rulers_)} {
    for (const auto& [id, thing] : level.things())
        whole_.witnesses.push_back({thing.at, sectorAt(fullBuild, thing.at)});
}

std::vector<Regrower::Cell> Regrower::cellsOf(const Tree& tree, const std::function<bool(scene::Child)>& wanted) const {
    struct Marks {
        bool tied = false; ///< To a subsector that must keep its shape.
        bool isCell = false;
        bool holdsCell = false;
    };
    std::vector<Marks> marks;
    marks.reserve(tree.nodes.size());
    const auto marksOf = [&](scene::Child child) {
        return isLeaf(child) ? Marks{.tied = isDecisive(tree, child)} : marks[child];
    };
    for (const Node& node : tree.nodes) {
        const Marks right = marksOf(node.right);
        const Marks left = marksOf(node.left);
        const bool tied = right.tied || left.tied;
        const bool isCell = !tied && wanted(static_cast<scene::Child>(marks.size()));
        marks.push_back({tied, isCell, isCell || right.holdsCell || left.holdsCell});
    }

    std::vector<Cell> cells;
    std::vector<Cell> waiting;
    const auto visitLater = [&](Cell cell) {
        // A lopsided cut, as round a pillar, would otherwise leave a large and empty list at each step.
        if (cell.fragments.size() < cell.fragments.capacity() / 16)
            cell.fragments.shrink_to_fit();
        if (!isLeaf(cell.top) && marks[cell.top].holdsCell)
            waiting.push_back(std::move(cell));
    };
    visitLater({tree.root(), whole_.fragments, whole_.witnesses});
    while (!waiting.empty()) {
        Cell cell = std::move(waiting.back());
        waiting.pop_back();
        if (marks[cell.top].isCell) {
            cells.push_back(std::move(cell));
            continue;
        }
        const Node& node = tree.nodes[cell.top];
        Cell right{node.right, std::move(cell.fragments)};
        Cell left{node.left};
        divide(right.fragments, 0, Ruler(node.partition, node.along), left.fragments);
        for (const Witness& witness : cell.witnesses)
            (isOnLeft_(witness.place, node.along) ? left : right).witnesses.push_back(witness);
        visitLater(std::move(right));
        visitLater(std::move(left));
    }
    return cells;
}

std::optional<Tree> Regrower::regrown(const Cell& cell, std::uint32_t variant, SparingChooser& chooser) const {
    chooser.start(cell.fragments.size(), variant);
    TreeWriter writer;
    Fragments fragments = cell.fragments;
    const Subtree whole = writer.addSubtree(fragments, 0, [&](std::span<Fragment> set) { return chooser.choose(set); });
    Tree tree = treeOf(std::move(writer.lists), whole);

    // Lines that cross can mix sectors in faces that seem sound.
    for (scene::Child leaf = 0; leaf < tree.subsectors.size(); ++leaf)
        if (isDecisive(tree, leaf | scene::kLeaf))
            return std::nullopt;
    for (const Witness& witness : cell.witnesses)
        if (sectorAt(tree, witness.place) != witness.sector)
            return std::nullopt;
    return tree;
}

SectorId Regrower::sectorAt(const Tree& tree, Point place) const {
    scene::Child at = tree.root();
    while (!isLeaf(at)) {
        const Node& node = tree.nodes[at];
        at = isOnLeft_(place, node.along) ? node.left : node.right;
    }
    return facts_.side(segsOf(tree, at).front().edge).sector;
}

bool Regrower::isDecisive(const Tree& tree, scene::Child leaf) const {
    const std::span<const Seg> segs = segsOf(tree, leaf);
    const SectorId first = facts_.side(segs.front().edge).sector;
    return std::ranges::any_of(segs, [&](const Seg& seg) {
        const LineFacts::Side& side = facts_.side(seg.edge);
        return side.unsound || side.sector != first;
    });
}

} // namespace sw::bsp
