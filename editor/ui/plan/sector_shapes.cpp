#include "ui/plan/sector_shapes.h"

#include "operations/selection_parts.h"

namespace sw::ui {
namespace {

/// A fan of triangles, one for each line. Where they overlap outside the sector, they cancel.
QPainterPath areaOf(const SectorLevel& level, SectorId sector, Point hub) {
    const auto inUnits = [](Point p) { return QPointF(toUnits(p.x), toUnits(p.y)); };
    QPainterPath area;
    for (const HalfEdge edge : level.edgesOf(sector)) {
        const Segment segment = level.segment(edge);
        area.addPolygon(QPolygonF{inUnits(hub), inUnits(segment.from), inUnits(segment.to), inUnits(hub)});
    }
    return area;
}

} // namespace

Point placeInside(const SectorLevel& level, SectorId sector, const Box& bounds) {
    if (level.sectorAt(bounds.centre()) == sector)
        return bounds.centre();
    const Segment longest = level.segment(
        std::ranges::max(level.edgesOf(sector), {}, [&](HalfEdge edge) { return level.segment(edge).length(); }));
    const Point middle = longest.box().centre();
    for (const double depth : {32, 16, 8, 4}) {
        const double part = depth / std::max(longest.length(), 1.0);
        const Point inside =
            Point::nearest(toUnits(middle.x) + (toUnits(longest.to.y) - toUnits(longest.from.y)) * part,
                           toUnits(middle.y) - (toUnits(longest.to.x) - toUnits(longest.from.x)) * part);
        if (level.sectorAt(inside) == sector)
            return inside;
    }
    return middle;
}

void SectorShapes::follow(const SectorLevel& level) {
    if (&level.records() == &level_.records())
        return;
    level_ = level;
    shapes_.clear();
}

const SectorShapes::Shape* SectorShapes::find(SectorId sector, const Viewport& view) {
    if (level_.edgesOf(sector).empty())
        return nullptr;
    const auto [entry, fresh] = shapes_.try_emplace(sector);
    Shape& shape = entry->second;
    if (fresh) {
        shape.bounds = operations::boundsOf(level_, sector);
        shape.inside = placeInside(level_, sector, shape.bounds);
        shape.area = areaOf(level_, sector, shape.inside);
    }
    return view.toScreen(shape.bounds).intersects({{}, view.size}) ? &shape : nullptr;
}

} // namespace sw::ui
