#include "console/maze_editing.h"

#include "pacman/maze_grid.h"

namespace sw::console {

void MazeHistory::set(pack::SavedMaze& maze, CellPos place, Cell cell) {
    // A step goes whole, or not at all.
    for (bool forgets = count_ == kMostChanges; forgets; forgets = count_ > 0 && !change(0).beginsStep) {
        oldest_ = (oldest_ + 1) % kMostChanges;
        --count_;
    }
    Change& made = change(count_);
    made.column = place.column;
    made.row = place.row;
    made.old = static_cast<std::uint16_t>(maze.at(place.column, place.row));
    made.beginsStep = beginning_ || count_ == 0;
    ++count_;
    beginning_ = false;
    maze.set(place, cell);
}

CellPos MazeHistory::undo(pack::SavedMaze& maze) {
    while (true) {
        const Change& last = change(--count_);
        const CellPos place{last.column, last.row};
        maze.set(place, static_cast<Cell>(last.old));
        if (last.beginsStep)
            return place;
    }
}

void paintCell(pack::SavedMaze& maze, Draft& draft, MazeHistory& history, CellPos place) {
    const auto set = [&](CellPos at, Cell cell) {
        if (maze.at(at.column, at.row) == cell)
            return;
        history.set(maze, at, cell);
        draft.unsaved = true;
    };
    set(place, draft.brush);
    if (draft.brush == Cell::Player) {
        pacman::MazeGrid(maze).forEach([&](CellPos at, Cell cell) {
            if (cell == Cell::Player && at != place)
                set(at, Cell::Empty);
        });
        return;
    }
    forEachReflection(place, maze.columns, maze.rows, draft.symmetry, [&](CellPos image) {
        if (maze.at(image.column, image.row) != Cell::Player)
            set(image, draft.brush);
    });
}

} // namespace sw::console
