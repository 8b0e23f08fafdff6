// The picture of a maze from above.
#pragma once

#include "level/maze_sectors.h"
#include "plan_art/viewport.h"

#include <QImage>

#include <functional>

class QPainter;

namespace sw::ui {

Box boundsOf(const Maze& maze);
/// On the screen.
QRectF cellBox(const Viewport& view, const Maze& maze, CellPos cell);
/// The columns and rows that show.
QRect visibleCells(const Viewport& view, const Maze& maze);

/// What a game in progress leaves out of the picture.
struct MazeShow {
    bool characters = true;
    std::function<bool(CellPos)> eaten; ///< No pellet is, if empty.
};

/// At their starts.
void drawCharacters(QPainter& painter, const Viewport& view, const Maze& maze);

/// Covers `image`, which has 32 bits a pixel and carries the device's pixel ratio.
void drawMazePlan(QImage& image, const Viewport& view, const Maze& maze, const MazeShow& show = {});

/// The same for an image that shows `before` in this view. Most strokes need only a few cells drawn.
void redrawMazePlan(QImage& image, const Viewport& view, const Maze& before, const Maze& maze);

/// The same drawing as shapes.
void drawMazeShapes(QPainter& painter, const Viewport& view, const Maze& maze);

} // namespace sw::ui
