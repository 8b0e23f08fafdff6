#include "plan_art/maze_art.h"

#include "common/ghost_sprite.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace sw::ui {
namespace {

/// While it lives, the painter fills without an outline, and the cell reaches from -1 to 1.
class CellSpace {
public:
    CellSpace(QPainter& painter, const QRectF& cell) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate(cell.center());
        painter.scale(cell.width() / 2, cell.height() / 2);
    }
    ~CellSpace() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(CellSpace)

private:
    QPainter& painter_;
};

QPainterPath ghostBody() {
    constexpr double kHalf = 0.84;
    constexpr int kFolds = 3;
    QPainterPath body({-kHalf, 0.62});
    body.arcTo(QRectF(-kHalf, -0.92, 2 * kHalf, 2 * kHalf), 180, -180);
    const double fold = 2 * kHalf / kFolds;
    for (int index = 1; index <= kFolds; ++index)
        body.arcTo(QRectF(kHalf - index * fold, 0.34, fold, fold), 0, -180);
    return body;
}

void drawFright(QPainter& painter, const QColor& colour) {
    painter.setBrush(colour);
    for (const double x : {-0.3, 0.3})
        painter.drawEllipse(QPointF(x, -0.22), 0.14, 0.14);
    painter.setPen(QPen(colour, 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{-0.5, 0.38}, {-0.25, 0.2}, {0, 0.38}, {0.25, 0.2}, {0.5, 0.38}});
}

} // namespace

QColor ghostColour(int index) {
    return kGhostColours[static_cast<std::size_t>(index) % kGhostColours.size()].packed();
}

void drawPlayer(QPainter& painter, const QRectF& cell, const PlayerLook& look) {
    const CellSpace space(painter, cell);
    const double gape = std::lerp(45 * look.mouth, 180.0, look.dying);
    painter.rotate(-look.angle);
    QPainterPath body({-0.2 * look.mouth * (1 - look.dying), 0});
    body.arcTo(QRectF(-0.9, -0.9, 1.8, 1.8), gape, 360 - 2 * gape);
    painter.fillPath(body, QColor(kPlayerColour));
}

void drawGhost(QPainter& painter, const QRectF& cell, const GhostLook& look) {
    const CellSpace space(painter, cell);
    if (look.frightened && !look.eyesOnly) {
        painter.fillPath(ghostBody(), QColor(look.flashing ? 0xE8ECFF : 0x2F3FE8));
        return drawFright(painter, QColor(look.flashing ? 0xFF4B4B : kPelletColour));
    }
    if (!look.eyesOnly)
        painter.fillPath(ghostBody(), ghostColour(look.index));
    const QPointF glance = QLineF::fromPolar(1, look.angle).p2();
    for (const double x : {-0.33, 0.33}) {
        const QPointF eye = QPointF(x, -0.18) + glance * 0.08;
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.25, 0.3);
        painter.setBrush(QColor(0x1B2470));
        painter.drawEllipse(eye + glance * 0.12, 0.135, 0.135);
    }
}

void drawPellet(QPainter& painter, const QRectF& cell, bool power) {
    const CellSpace space(painter, cell);
    const double radius = power ? 0.55 : 0.18;
    painter.setBrush(QColor(kPelletColour));
    painter.drawEllipse(QPointF(), radius, radius);
}

} // namespace sw::ui
