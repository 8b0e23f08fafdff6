// A slider for going through time or steps.
#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace sw::ui {

/// A click goes straight to its place, where Qt's slider would go by a page.
class JumpingSlider : public QSlider {
public:
    JumpingSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        if (event->button() == Qt::LeftButton)
            setValue(
                QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
};

} // namespace sw::ui
