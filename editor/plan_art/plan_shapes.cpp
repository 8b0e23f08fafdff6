#include "plan_art/plan_shapes.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// Its sides, chained into loops. Filling closes a chain that an imperfect map leaves open.
QPainterPath loopsOf(const SectorLevel& level, SectorId sector, const Viewport& view) {
    std::multimap<Point, Point> sides;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (level.sectorOf(edge.twin()) != sector)
            sides.emplace(level.segment(edge).from, level.segment(edge).to);
    QPainterPath loops;
    while (!sides.empty()) {
        loops.moveTo(view.toScreen(sides.begin()->first));
        for (auto side = sides.begin(); side != sides.end();) {
            const Point end = side->second;
            loops.lineTo(view.toScreen(end));
            sides.erase(side);
            side = sides.find(end);
        }
    }
    return loops;
}

} // namespace

void PlanShapes::fillSectors(const SectorLevel& level, const Viewport& view, PlanPaints& paints) {
    painter_.fillRect(QRectF({}, view.size), QColor(paints.of({}).colour));
    for (const auto& entry : level.sectors())
        painter_.fillPath(loopsOf(level, entry.first, view), QColor(paints.of(entry.first).colour));
}

void PlanShapes::trace(QLineF line, double width) {
    QPainterPath& path = traced_[width];
    path.moveTo(line.p1());
    path.lineTo(line.p2());
}

void PlanShapes::ink(QRgb colour) {
    for (const auto& [width, path] : traced_)
        painter_.strokePath(path, QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap));
    traced_.clear();
}

void PlanShapes::square(QPointF centre, int side, QRgb colour) {
    painter_.fillRect(QRectF(centre.x() - side / 2.0, centre.y() - side / 2.0, side, side), QColor(colour));
}

} // namespace sw::ui
