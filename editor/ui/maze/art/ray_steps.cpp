#include "ui/maze/art/ray_steps.h"

#include "raster/plain_casters.h"
#include "render/ray_caster.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// A maze's ground is black in either theme.
const QColor kFixedStepColour(0xFF, 0xFF, 0xFF);
const QColor kBlockColour(0xFF, 0x8A, 0x3C);
const QColor kEdgeColour(0x4C, 0xF0, 0x8C);

void markSteps(QPainter& painter, const QPolygonF& places) {
    painter.setPen(QPen(kFixedStepColour, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(places);
}

void markBlockHit(QPainter& painter, const QRectF& block) {
    painter.setPen(QPen(kBlockColour, 1.5));
    painter.setBrush(faded(kBlockColour, 70));
    painter.drawRect(block);
}

void markEdge(QPainter& painter, QPointF place) {
    painter.setPen(QPen(kEdgeColour, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place, 5, 5);
}

void drawRayKey(QPainter& painter, const QStringList& lines, double right) {
    constexpr double kPadding = 8;
    constexpr double kMarkWidth = 26;
    const QFontMetrics metrics = painter.fontMetrics();
    int widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, metrics.horizontalAdvance(line));
    const double pitch = metrics.height() + 4;
    QRectF plate(0, kPadding, widest + kMarkWidth + 2 * kPadding, 3 * pitch + kPadding);
    plate.moveRight(right - kPadding);
    painter.setPen(theme().outline);
    painter.setBrush(QColor(0, 0, 0, 220));
    painter.drawRoundedRect(plate, 4, 4);

    const auto markAt = [&](int line) {
        return plate.topLeft() + QPointF(kPadding + 8, kPadding / 2 + (line + 0.5) * pitch);
    };
    markSteps(painter, QPolygonF({markAt(0) - QPointF(6, 0), markAt(0), markAt(0) + QPointF(6, 0)}));
    markBlockHit(painter, {markAt(1) - QPointF(6, 6), QSizeF(12, 12)});
    markEdge(painter, markAt(2));
    painter.setPen(Qt::white);
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(QRectF(markAt(line) + QPointF(kMarkWidth - 8, -pitch / 2), QSizeF(widest + 1, pitch)),
                         Qt::AlignVCenter, lines[line]);
}

} // namespace

std::optional<RaySteps> RaySteps::of(const render::MapGrid& grid, Vec2 eye, Vec2 ray) {
    if (grid.isWall(render::cellIndexOf(eye.x), render::cellIndexOf(eye.y)))
        return std::nullopt;
    const Vec2 way = ray * (1 / length(ray));
    RaySteps found{eye};
    raster::SteppingCaster{grid, kStepLength}.depth(eye, way,
                                                    [&](float depth) { found.steps.push_back(eye + way * depth); });
    const raster::BlockCaster caster(grid);
    found.blocks.assign(caster.blocks().begin(), caster.blocks().end());
    caster.depth(eye, way, [&](Vec2 corner) { found.blocksHit.push_back(corner); });
    render::GridRay(grid, eye, way, render::kFarDepth).next([&](float depth) {
        found.edges.push_back(eye + way * depth);
    });
    return found;
}

QStringList RaySteps::counts() const {
    return {tr("Fixed steps of %1 units: %L2").arg(kStepLength).arg(steps.size()),
            tr("Block intersection: %L1 tested, %L2 hit").arg(blocks.size()).arg(blocksHit.size()),
            tr("DDA steps: %L1").arg(edges.size())};
}

void RaySteps::draw(QPainter& painter, const Viewport& view) const {
    // In pixels. Smaller blocks would only make a haze.
    constexpr double kSmallestOutline = 8;
    const auto squareOf = [&](Vec2 corner) {
        return QRectF(view.toScreen(corner), view.toScreen(corner + Vec2{kCellSize, kCellSize})).normalized();
    };
    painter.save();
    if (kCellSize * view.place.scale >= kSmallestOutline) {
        painter.setPen(QPen(faded(kBlockColour, 60), 1));
        painter.setBrush(Qt::NoBrush);
        for (const Vec2 corner : blocks)
            if (const QRectF square = squareOf(corner); square.intersects({{}, view.size}))
                painter.drawRect(square);
    }
    for (const Vec2 corner : blocksHit)
        markBlockHit(painter, squareOf(corner));
    QPolygonF places;
    for (const Vec2 step : steps)
        places << view.toScreen(step);
    markSteps(painter, places);
    for (const Vec2 edge : edges)
        markEdge(painter, view.toScreen(edge));
    drawRayKey(painter, counts(), view.size.width());
    painter.restore();
}

} // namespace sw::ui
