// The part of the editor's screen that shows the maze. A drag there paints or scrolls. A tap only aims the cursor for
// the Paint key, so scatter paints nothing.
#pragma once

#include "console/state.h"

namespace sw::console {

/// It shares its memory with the game, so it starts anew after one.
MazeHistory& historyOf(State& state);

/// Puts the cursor on the cell of the maze that is nearest, and has the view follow it.
[[gnu::cold]] void aim(State& state, Draft& draft, CellPos place);
[[gnu::cold]] void keepCursorInSight(const pack::SavedMaze& maze, Draft& draft);

[[gnu::cold]] void followFinger(State& state, Draft& draft, const Ui& ui);
/// Covers `kEditorArea`.
[[gnu::cold]] void showDraft(const pack::SavedMaze& maze, const Draft& draft, const Ui& ui);

} // namespace sw::console
