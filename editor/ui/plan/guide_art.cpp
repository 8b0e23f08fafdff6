#include "ui/plan/guide_art.h"

#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace sw::ui {
namespace {

void drawMeasure(QPainter& painter, const QLineF& shown, const Segment& segment) {
    if (shown.length() < 12)
        return;
    QString text = QString::number(std::round(segment.length() * 10) / 10);
    if (segment.direction().x != 0 && segment.direction().y != 0)
        text += QString("  %1°").arg(std::round(shown.angle() * 10) / 10);
    const QPointF out = QPointF(shown.dy(), -shown.dx()) / shown.length();
    const double reach = 16 + std::abs(out.x()) * painter.fontMetrics().horizontalAdvance(text) / 2;
    drawTag(painter, shown.center() + out * reach, text, theme().text);
}

/// Each kind of snap has a shape of its own.
void drawCursor(QPainter& painter, QPointF at, editor::Snap::To to) {
    painter.setPen(QPen(theme().selected, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (to == editor::Snap::To::Vertex)
        painter.drawRect(QRectF(at - QPointF(6, 6), QSizeF(12, 12)));
    else if (to == editor::Snap::To::Line)
        painter.drawPolygon(
            QPolygonF{at + QPointF(0, -7), at + QPointF(7, 0), at + QPointF(0, 7), at + QPointF(-7, 0)});
    else
        painter.drawEllipse(at, 4, 4);
}

/// To the right of the cursor, but never past the edge of the plan.
void drawCaption(QPainter& painter, const Viewport& view, Point cursor, const QString& text) {
    QPointF corner = view.toScreen(cursor) + QPointF(14, -10);
    corner.setX(std::min(corner.x(), view.size.width() - tagSize(painter, text).width()));
    drawTag(painter, corner, text, theme().text, Qt::AlignLeft | Qt::AlignBottom);
}

void drawFilledVoid(QPainter& painter, const Viewport& view, std::span<const edit::Loop> loops) {
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    for (const edit::Loop& loop : loops) {
        QPolygonF polygon;
        for (const Point corner : loop)
            polygon << view.toScreen(corner);
        area.addPolygon(polygon);
        area.closeSubpath();
    }
    painter.fillPath(area, faded(theme().selected, 60));
    painter.fillPath(area, QBrush(theme().selected, Qt::BDiagPattern));
}

QString describeFilledVoid(const Viewport& view, std::span<const edit::Loop> loops) {
    Box box;
    for (const edit::Loop& loop : loops)
        for (const Point corner : loop)
            box.include(corner);
    const bool inView = QRectF({}, view.size).contains(view.toScreen(box));
    const Point size = box.high - box.low;
    return (inView ? tr("Fills the hatched void, %1 × %2") : tr("Fills the hatched void, %1 × %2, partly out of view"))
        .arg(toWholeUnits(size.x))
        .arg(toWholeUnits(size.y));
}

} // namespace

void drawGuides(QPainter& painter, const Viewport& view, const editor::Guides& guides, bool working) {
    const QColor& colour = guides.refusal.empty() ? theme().selected : theme().error;
    drawFilledVoid(painter, view, guides.filled);
    if (guides.box) {
        const QColor wash = faded(theme().hovered, 30);
        painter.setPen(theme().hovered);
        painter.setBrush(wash);
        painter.drawRect(view.toScreen(*guides.box));
    }
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    for (const auto* segments : {&guides.lines, &guides.measured})
        for (const Segment& segment : *segments)
            painter.drawLine(view.toScreen(segment));
    painter.setBrush(theme().paper);
    for (const Point corner : guides.corners)
        painter.drawEllipse(view.toScreen(corner), 3.5, 3.5);
    for (const Segment& segment : guides.measured)
        drawMeasure(painter, view.toScreen(segment), segment);
    if (guides.cursor)
        drawCursor(painter, view.toScreen(guides.cursor->at), guides.cursor->to);
    if (guides.cursor && !guides.caption.empty())
        drawCaption(painter, view, guides.cursor->at, toQString(guides.caption));
    if (working)
        drawTag(painter, {view.size.width() / 2, 24}, tr("Working… Esc cancels"), theme().text);
    else if (!guides.refusal.empty())
        drawTag(painter, {view.size.width() / 2, 24}, tr("Refused: %1").arg(toQString(guides.refusal)), colour);
    else if (!guides.filled.empty())
        drawTag(painter, {view.size.width() / 2, 24}, describeFilledVoid(view, guides.filled), colour);
}

} // namespace sw::ui
