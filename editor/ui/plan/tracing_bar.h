// The bar that sets the tracing picture's place, width and opacity. While it shows, a drag on the plan moves the
// picture, or scales it by a corner.
#pragma once

#include "plan_art/tracing_picture.h"

#include <QFrame>

#include <array>
#include <optional>

class QSlider;
class QSpinBox;

namespace sw::ui {

class PlanCanvas;

class TracingBar : public QFrame {
    Q_OBJECT

public:
    explicit TracingBar(PlanCanvas& plan);

    /// Shows the bar. `picture` has its pixels.
    void adjust(const TracingPicture& picture);

Q_SIGNALS:
    /// At each step of a drag, and then once more as `settled`.
    void adjusted(const sw::ui::TracingPicture& picture, bool settled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Keeps from the plan the keys that a field has no use for.
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Grip {
        TracingPicture before;
        QPointF pressed;              ///< In map units, as is the next.
        std::optional<QPointF> fixed; ///< The corner opposite the one that is held. Empty for a move.
    };

    void change(const TracingPicture& picture, bool settled);
    void showValues();
    void drawFrame(QPainter& painter, const Viewport& view) const;
    QPointF onMap(QPointF pixel) const;
    void grip(QPointF pixel);
    TracingPicture draggedTo(const Grip& held, QPointF pixel) const;

    PlanCanvas& plan_;
    TracingPicture picture_;
    std::array<QSpinBox*, 3> numbers_{}; ///< Left, top and width.
    QSlider* opacity_;
    std::optional<Grip> grip_;
};

} // namespace sw::ui
