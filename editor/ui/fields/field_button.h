// A button that looks like a field, and opens a choice.
#pragma once

#include <QToolButton>

namespace sw::ui {

/// It shows its icon, its text as it is and cut to fit, and an arrow.
class FieldButton : public QToolButton {
public:
    FieldButton();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override {
        return {fontMetrics().averageCharWidth() * 14, fontMetrics().height() + 8};
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawFrame(QPainter& painter) const;
};

} // namespace sw::ui
