// The lines and mirrors of painting a maze, for the desktop and the board alike.
#pragma once

#include "common/cell.h"

namespace sw {

/// The mirrors stand in the middle of a grid of cells.
struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;

    friend bool operator==(Symmetry, Symmetry) = default;
};

/// Visits a straight run from one cell to another, both included, in which each shares a side with the next.
void forEachCellBetween(CellPos from, CellPos to, const auto& visit) {
    const int columns = __builtin_abs(to.column - from.column);
    const int rows = __builtin_abs(to.row - from.row);
    CellPos place = from;
    visit(place);
    for (int across = 0, down = 0; across < columns || down < rows;) {
        if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
            place.column += to.column > from.column ? 1 : -1;
            ++across;
        } else {
            place.row += to.row > from.row ? 1 : -1;
            ++down;
        }
        visit(place);
    }
}

/// Visits the place itself, then its reflections in a grid of that size. One on a mirror is visited again.
void forEachReflection(CellPos place, int width, int height, Symmetry symmetry, const auto& visit) {
    const CellPos opposite{width - 1 - place.column, height - 1 - place.row};
    visit(place);
    if (symmetry.leftRight)
        visit(CellPos{opposite.column, place.row});
    if (symmetry.topBottom)
        visit(CellPos{place.column, opposite.row});
    if (symmetry.leftRight && symmetry.topBottom)
        visit(opposite);
}

} // namespace sw
