#include "ui/art/tag.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {

QSizeF tagSize(const QPainter& painter, const QString& text) {
    return QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(12, 6);
}

void drawPlate(QPainter& painter, const QRectF& plate) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().base, 220));
    painter.drawRoundedRect(plate, 4, 4);
}

void drawTag(QPainter& painter, QPointF anchor, const QString& text, const QColor& colour, Qt::Alignment alignment) {
    QRectF plate({}, tagSize(painter, text));
    plate.moveCenter(anchor);
    if (alignment & Qt::AlignLeft)
        plate.moveLeft(anchor.x());
    if (alignment & Qt::AlignTop)
        plate.moveTop(anchor.y());
    if (alignment & Qt::AlignBottom)
        plate.moveBottom(anchor.y());
    drawPlate(painter, plate);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace sw::ui
