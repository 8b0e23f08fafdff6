#include "ui/fields/field_button.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QStyleOptionToolButton>

namespace sw::ui {

FieldButton::FieldButton() {
    setProperty("field", true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPopupMode(QToolButton::InstantPopup);
}

void FieldButton::drawFrame(QPainter& painter) const {
    QStyleOptionToolButton frame;
    frame.initFrom(this);
    frame.subControls = QStyle::SC_ToolButton;
    style()->drawComplexControl(QStyle::CC_ToolButton, &frame, &painter, this);
}

void FieldButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawFrame(painter);

    QRect inside = rect().adjusted(6, 2, -18, -2);
    if (!icon().isNull()) {
        icon().paint(&painter, QRect(inside.topLeft(), QSize(inside.height(), inside.height())));
        inside.setLeft(inside.left() + inside.height() + 5);
    }
    painter.setPen(palette().color(QPalette::ButtonText));
    painter.drawText(inside, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
    const QPointF tip(width() - 10, height() / 2.0 + 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1.4));
    painter.drawPolyline(QPolygonF{tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)});
}

} // namespace sw::ui
