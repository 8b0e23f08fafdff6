// A maze from above, as in the arcade: walls in outline, pellets, the player and the ghosts.
#pragma once

#include "common/ghost_sprite.h"
#include "console/canvas.h"
#include "pacman/pacman_state.h"

namespace sw::console {

/// Where a maze lies on the screen.
struct MazeLayout {
    /// Centres the maze in `area`. Along an axis where it is too large, centres `focus` as far as the maze's ends
    /// allow. `focus` is in pixels from the maze's corner.
    static MazeLayout around(const pacman::MazeGrid& maze, Rect area, int tile, Pixel focus);

    Rect cell(CellPos at) const { return {corner.x + at.column * tile, corner.y + at.row * tile, tile, tile}; }

    Rect shown; ///< The part of the area that the maze covers.
    Pixel corner;
    int tile = 0;
};

/// On a black ground, for a maze at most `kMaxMazeSide` wide. `starts` shows the start cells too.
void drawMaze(Frame& frame, const pacman::MazeGrid& maze, const MazeLayout& layout, bool starts);
/// One cell by itself, in a square.
void drawCell(const Canvas& canvas, Rect square, Cell cell);
/// `mouth` runs from 0, which is shut, to 16, where nothing is left.
void drawPlayer(const Canvas& canvas, Rect square, pacman::Direction facing, int mouth);
void drawGhost(const Canvas& canvas, Rect square, const GhostSprite& ghost, bool stride = false);
void drawFruit(const Canvas& canvas, Rect square, Fruit fruit);
void drawPopUps(const Canvas& canvas, const MazeLayout& layout, std::span<const pacman::PopUp> popUps);

} // namespace sw::console
