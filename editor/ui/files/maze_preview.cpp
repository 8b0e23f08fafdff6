#include "ui/files/maze_preview.h"

#include "plan_art/colours.h"
#include "plan_art/maze_plan.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace sw::ui {

MazePreview::MazePreview(Click click) : click_(std::move(click)) {
    setMinimumSize(240, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void MazePreview::setMaze(std::optional<Maze> maze, std::vector<CellPos> marked) {
    maze_ = std::move(maze);
    marked_ = std::move(marked);
    update();
}

Viewport MazePreview::view() const {
    return Viewport::fitting(boundsOf(*maze_), size(), 0.96, 1);
}

QRectF MazePreview::boxOf(CellPos cell) const {
    return cellBox(view(), *maze_, cell);
}

void MazePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!maze_)
        return painter.fillRect(rect(), theme().paper);
    QImage plan(size() * devicePixelRatioF(), QImage::Format_RGB32);
    plan.setDevicePixelRatio(devicePixelRatioF());
    drawMazePlan(plan, view(), *maze_);
    painter.drawImage(0, 0, plan);
    for (const CellPos cell : marked_) {
        // Each corner is rounded by itself, so that neighbours neither overlap nor leave a gap.
        const QRectF box = boxOf(cell);
        painter.fillRect(QRectF(box.topLeft().toPoint(), box.bottomRight().toPoint()), faded(theme().selected, 70));
    }
}

void MazePreview::mousePressEvent(QMouseEvent* event) {
    if (!maze_)
        return;
    const QRectF first = boxOf({});
    const QPointF cells = (event->position() - first.topLeft()) / first.width();
    const CellPos cell{static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y()))};
    if (maze_->contains(cell))
        click_(cell, event->modifiers());
}

} // namespace sw::ui
