// A short text on a plate, over the plan or the 3-D view.
#pragma once

#include <QColor>
#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QString>

class QPainter;

namespace sw::ui {

/// Of its plate.
QSizeF tagSize(const QPainter& painter, const QString& text);

void drawPlate(QPainter& painter, const QRectF& plate);

/// `anchor` is its middle, or the point on the sides that `alignment` names.
void drawTag(QPainter& painter, QPointF anchor, const QString& text, const QColor& colour,
             Qt::Alignment alignment = Qt::AlignCenter);

} // namespace sw::ui
