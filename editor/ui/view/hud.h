// What is drawn over the 3-D frame: the minimap, the crosshair and lines of facts.
#pragma once

#include "document/workspace.h"
#include "plan_art/sector_plan.h"
#include "ui/maze/art/ray_fan.h"
#include "ui/plan/sector_shapes.h"
#include "ui/view/aim.h"
#include "ui/view/slow_render.h"

#include <QWidget>

namespace sw::editor {
class MazePlay;
}

namespace sw::ui {

class ToolFeed;
class ViewPicture;

class Hud : public QWidget {
public:
    Hud(editor::Workspace& workspace, const editor::MazePlay& play, ViewPicture& picture, const ToolFeed& tools,
        QWidget* view);

    std::optional<SlowRender::Progress> progress;
    RayFan fan;
    Aim pointed;
    std::string refusal; ///< Of the gesture under way.

    /// The sector that the camera is in, with its heights and light. In a maze, the cell and the renderer.
    QString facts() const;
    /// The surface or the thing under the pointer, on two lines. Empty if there is none.
    QString pointedFacts() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    editor::EditingCamera camera() const;
    void drawMinimap(QPainter& painter);
    void drawCrosshair(QPainter& painter) const;
    void drawProgress(QPainter& painter) const;
    void drawFacts(QPainter& painter) const;

    editor::Workspace& workspace_;
    const editor::MazePlay& play_;
    ViewPicture& picture_;
    const ToolFeed& tools_;
    SectorPlan minimap_;
    SectorShapes minimapShapes_;
};

} // namespace sw::ui
