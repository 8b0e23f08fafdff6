// The plan of a maze in a dialog, with some of its cells marked.
#pragma once

#include "level/maze.h"
#include "plan_art/viewport.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace sw::ui {

class MazePreview : public QWidget {
public:
    using Click = std::function<void(CellPos, Qt::KeyboardModifiers)>;

    explicit MazePreview(Click click);

    void setMaze(std::optional<Maze> maze, std::vector<CellPos> marked);
    const std::optional<Maze>& maze() const { return maze_; }
    /// There is a maze.
    QRectF boxOf(CellPos cell) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Viewport view() const;

    Click click_;
    std::optional<Maze> maze_;
    std::vector<CellPos> marked_;
};

} // namespace sw::ui
