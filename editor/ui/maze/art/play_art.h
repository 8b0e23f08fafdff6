// What a game in progress adds to the plan, the minimap and the 3-D view.
#pragma once

#include "document/maze_play.h"
#include "plan_art/maze_plan.h"

class QPainter;

namespace sw::ui {

/// The maze without its characters and its eaten pellets. It refers to the game.
MazeShow showOf(const pacman::Pacman& game);

/// With the fruit and the pop-ups.
void drawActors(QPainter& painter, const Viewport& view, const pacman::Pacman& game);

/// Such as "Ready!". Empty while there is nothing to say.
QString headline(const editor::MazePlay& play);

/// The round, the score, the lives and the fruit in the top left corner of `area`, and the headline. There is a game.
void drawScoreboard(QPainter& painter, const QRectF& area, const editor::MazePlay& play);

} // namespace sw::ui
