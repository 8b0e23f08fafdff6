#include "ui/art/tag.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {

QSizeF tagSize(const QPainter& painter, const QString& text) {
    return QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(12, 6);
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
    const QColor backing = faded(theme().base, 220);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backing);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace sw::ui
