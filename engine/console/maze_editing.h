// Painting a maze on the board, and taking it back.
#pragma once

#include "common/cell_strokes.h"
#include "console/canvas.h"
#include "pack/saved_maze.h"

namespace sw::console {

/// The editor's hold on `State::maze`.
struct Draft {
    struct Stroke {
        CellPos pen;         ///< It may be outside the maze.
        bool across = false; ///< It last went along a row.
        Pixel viewBefore;
    };

    CellPos cursor;
    Cell brush = Cell::Wall;
    bool unsaved = false;
    bool scrolls = false; ///< A drag moves the view, and paints nothing.
    Symmetry symmetry;
    /// What is in the middle of the screen, in pixels from the maze's corner. Without it, the cursor is.
    std::optional<Pixel> view;
    std::optional<Stroke> stroke;
};

/// The cells that were painted over, in steps. When it is full, it forgets the oldest steps.
class MazeHistory {
public:
    static constexpr std::size_t kMostChanges = std::size_t{16} * 1024;

    /// The changes from here on are one step, if there are any.
    void beginStep() { beginning_ = true; }
    void set(pack::SavedMaze& maze, CellPos place, Cell cell);

    bool canUndo() const { return count_ > 0; }
    /// Takes back the last step, of which there is one, and returns the first cell that it changed.
    CellPos undo(pack::SavedMaze& maze);

private:
    struct Change {
        std::uint16_t column : 6;
        std::uint16_t row : 6;
        std::uint16_t old : 3;
        std::uint16_t beginsStep : 1;
    };
    static_assert(pack::kMaxMazeSide <= 64 && kCellKinds <= 8);

    /// From the oldest.
    Change& change(std::size_t index) { return changes_[(oldest_ + index) % kMostChanges]; }

    std::array<Change, kMostChanges> changes_{};
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
    bool beginning_ = true;
};

static_assert(sizeof(MazeHistory) <= pack::kLevelRam);

/// With the draft's brush and mirrors, on a cell of the maze. There is one player start, so painting it moves it, and
/// it is neither reflected nor covered by a reflection.
[[gnu::cold]] void paintCell(pack::SavedMaze& maze, Draft& draft, MazeHistory& history, CellPos place);

} // namespace sw::console
