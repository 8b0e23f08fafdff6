#include "ui/view/bsp_cells.h"

#include <set>

namespace sw::ui {
namespace {

QLineF toLine(const Segment& segment) {
    return {toUnits(segment.from.x), toUnits(segment.from.y), toUnits(segment.to.x), toUnits(segment.to.y)};
}

/// What is right of a line. The places where the outline meets the line are added to `cuts`.
QPolygonF rightOf(const QLineF& line, const QPolygonF& convex, QPolygonF* cuts = nullptr) {
    const auto side = [&](QPointF p) { return line.dy() * (p.x() - line.x1()) - line.dx() * (p.y() - line.y1()); };
    QPolygonF kept;
    for (qsizetype index = 0; index < convex.size(); ++index) {
        const QPointF from = convex[index];
        const QPointF to = convex[(index + 1) % convex.size()];
        if (side(from) > 0)
            kept << from;
        if ((side(from) > 0) == (side(to) > 0))
            continue;
        kept << from + (to - from) * (side(from) / (side(from) - side(to)));
        if (cuts)
            *cuts << kept.last();
    }
    return kept;
}

} // namespace

BspCells::BspCells(const bsp::LiveScene& scene) : subsectors(scene.tree()->subsectors.size()) {
    const bsp::Tree& tree = *scene.tree();
    const SectorLevel& level = scene.level();
    if (tree.root() == scene::kNone)
        return;

    struct Cell {
        scene::Child child;
        QPolygonF outline;
        int depth;
    };
    const QLineF diagonal = toLine({level.bounds().low, level.bounds().high});
    std::vector<Cell> waiting{{tree.root(), QRectF(diagonal.p1(), diagonal.p2()), 0}};
    std::set<std::pair<LineId, double>> seen;
    while (!waiting.empty()) {
        Cell cell = std::move(waiting.back());
        waiting.pop_back();
        if (cell.child & scene::kLeaf) {
            const scene::Subsector subsector = tree.subsectors[cell.child & ~scene::kLeaf];
            for (const bsp::Seg& seg : tree.segs.subspan(subsector.firstSeg, subsector.segCount)) {
                cell.outline = rightOf(toLine(level.segment(seg.edge)), cell.outline);
                if (seg.from > 0 && seen.emplace(seg.edge.line, seg.from).second)
                    splits.push_back(toLine(level.segment(seg.edge.line)).pointAt(seg.from));
            }
            ++subsectorCount;
            subsectors[cell.child & ~scene::kLeaf] = cell.outline;
            continue;
        }
        const bsp::Node& node = tree.nodes[cell.child];
        QPolygonF cuts;
        waiting.push_back({node.right, rightOf(toLine(node.along), cell.outline, &cuts), cell.depth + 1});
        waiting.push_back({node.left, rightOf(toLine(node.along.reversed()), cell.outline), cell.depth + 1});
        if (!cuts.empty())
            partitions.push_back({{cuts.first(), cuts.last()}, cell.depth});
    }
}

} // namespace sw::ui
