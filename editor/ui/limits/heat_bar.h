// The heat map of the original renderer's limits on the plan, and the bar that says what it shows.
#pragma once

#include "document/limit_watch.h"
#include "plan_art/viewport.h"

#include <QFrame>
#include <QImage>

class QCheckBox;
class QComboBox;
class QLabel;

namespace sw::ui {

class Actions;
class HeatLegend;
class PlanCanvas;

/// It shows, and the heat map with it, while that is wished for.
class HeatBar : public QFrame {
public:
    HeatBar(editor::Workspace& workspace, editor::LimitWatch& watch, PlanCanvas& plan);
    /// Once the actions of its buttons are there.
    void addControls(const Actions& actions);

    /// Puts the camera on the worst view of all. From there it goes on to the worst elsewhere, and so on round.
    void goToWorst();
    bool hasWorst() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    limits::Resource resource() const;
    const limits::Spot* spotUnderPointer() const;
    void refresh();
    void showPointed();
    void draw(QPainter& painter, const Viewport& view);
    void lookAt(const limits::Sighting& sighting);

    editor::Workspace& workspace_;
    editor::LimitWatch& watch_;
    PlanCanvas& plan_;
    QComboBox* resource_;
    QCheckBox* doors_;
    HeatLegend* legend_;
    QLabel* state_;
    std::optional<QPointF> pressed_; ///< Where a press began that may become a click on the heat map.

    // The plan is painted at each move of the pointer, and the squares are many.
    QImage picture_;
    std::optional<Viewport> pictured_; ///< Empty when the picture is stale.
};

} // namespace sw::ui
