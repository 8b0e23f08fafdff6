// View > Ray Steps: the pointer picks a column of the 3-D view, and the plan shows how its wall is found.
#pragma once

#include "document/workspace.h"
#include "ui/maze/art/ray_steps.h"

#include <QWidget>

namespace sw::ui {

class Actions;
class PlanCanvas;
class ViewPanel;

/// It lies over the 3-D view, and marks the column there.
class RayColumn : public QWidget {
public:
    RayColumn(const editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

    bool isOn() const;
    /// Empty while it is off, and if the camera is not over a corridor.
    std::optional<RaySteps> steps() const;

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const editor::Workspace& workspace_;
    PlanCanvas& plan_;
    ViewPanel& view_;
    double across_ = 0.5; ///< As a part of the view's width.
};

void addRaySteps(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view);

} // namespace sw::ui
