#include "ui/maze/maze_overlays.h"

#include "document/tools/cell_select_tool.h"
#include "document/tools/paint_tool.h"
#include "plan_art/maze_plan.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// With the reflections of the cell under the pointer.
void drawMirrors(QPainter& painter, const Viewport& view, const Maze& maze, edit::Symmetry symmetry,
                 std::optional<Point> pointer) {
    const QRectF all =
        view.toScreen(boundsOf(maze)).adjusted(-14, -14, 14, 14) & QRectF({}, view.size).adjusted(-1, -1, 1, 1);
    const QPointF middle = view.toScreen(boundsOf(maze).centre());
    painter.setPen(QPen(theme().selected, 1, Qt::DashLine));
    if (symmetry.leftRight)
        painter.drawLine(QLineF(middle.x(), all.top(), middle.x(), all.bottom()));
    if (symmetry.topBottom)
        painter.drawLine(QLineF(all.left(), middle.y(), all.right(), middle.y()));
    painter.setPen(theme().hovered);
    if (pointer && maze.contains(cellAt(maze, *pointer)))
        for (const CellPos image : edit::reflections(maze, cellAt(maze, *pointer), symmetry))
            painter.drawRect(cellBox(view, maze, image));
}

void drawSelection(QPainter& painter, const Viewport& view, const Maze& maze, const edit::CellBox& box) {
    const QColor wash = faded(theme().selected, 36);
    painter.setPen(QPen(theme().selected, 2));
    painter.setBrush(wash);
    painter.drawRect(cellBox(view, maze, box.corner) | cellBox(view, maze, box.last()));
}

} // namespace

void addMazeOverlays(editor::Workspace& workspace, PlanCanvas& plan, const editor::MazePlay& play) {
    plan.addOverlay([&workspace, &plan, &play](QPainter& painter, const Viewport& view) {
        const Maze* maze = workspace.document().shown().maze();
        if (!maze || play.game())
            return;
        const auto* select = dynamic_cast<const editor::CellSelectTool*>(&workspace.tool());
        const bool reflected =
            !select && (workspace.settings().cell != Cell::Player || workspace.tool().info().id == "erase");
        drawMirrors(painter, view, *maze, editor::symmetryOf(workspace.settings()),
                    reflected ? plan.pointerPlace() : std::nullopt);
        if (select && select->selection())
            drawSelection(painter, view, *maze, *select->selection());
    });
}

} // namespace sw::ui
