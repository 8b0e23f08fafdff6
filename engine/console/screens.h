// One function for each `Screen`. It acts on the frame's input, and draws every pixel.
// Those marked cold are compiled for size, which spares the board's flash.
#pragma once

#include "console/state.h"
#include "console/steering.h"

namespace sw::console {

[[gnu::cold]] void showMenu(State& state, Ui& ui);
void showMaze(State& state, Ui& ui);
void showMessage(State& state, Ui& ui);
void showAttract(State& state, Ui& ui);

void showPlaying(State& state, Ui& ui);
void showPaused(State& state, Ui& ui);
[[gnu::cold]] void showResult(State& state, Ui& ui);
[[gnu::cold]] void showEnding(State& state, Ui& ui);

[[gnu::cold]] void showSettings(State& state, Ui& ui);
[[gnu::cold]] void showZones(State& state, Ui& ui);
[[gnu::cold]] void showGyro(State& state, Ui& ui);
[[gnu::cold]] void showCalibration(State& state, Ui& ui);

[[gnu::cold]] void showNewMaze(State& state, Ui& ui);
[[gnu::cold]] void showEditor(State& state, Ui& ui);
[[gnu::cold]] void showBrushes(State& state, Ui& ui);
[[gnu::cold]] void showEditorMenu(State& state, Ui& ui);

/// In milliseconds.
inline constexpr int kIdleBeforeDemo = 15'000;
/// For each frame of the menu. Starts the next demo once the menu has been left alone for that long.
void attractWhenIdle(State& state);
/// Opens the editor on `State::maze`. A maze that is not a saved one takes a free slot.
[[gnu::cold]] void editMaze(State& state);
/// The buttons that start `State::maze` from above and in first person, on `row` and the next.
void offerPlay(State& state, Ui& ui, int row, Ui::Style style);
/// The part of `showPlaying` that is a sector level's. `elapsed` is in milliseconds.
void playSectors(State& state, Ui& ui, SectorGame& played, int elapsed);
/// A few words over the middle of a game.
void drawBanner(const Canvas& canvas, std::string_view words);
/// Marks at the screen's edges, where the top and bottom zones end.
void drawZoneMarks(const Canvas& canvas, int zone, Ink ink);

inline constexpr Rect kResumeButton = rowAt(3);

/// The controls that are on no row. Those of a game are in steering.h.
inline constexpr Rect kSmallerZones{36, 136, 56, 48};
inline constexpr Rect kLargerZones{148, 136, 56, 48};
inline constexpr Rect kEditorArea{0, 24, kScreenWidth, 192};
inline constexpr int kEditorTile = 16;

/// The editor's keys: two rows of four.
constexpr Rect editorKey(int row, int column) {
    return {60 * column, kEditorArea.bottom() + 52 * row, 60, 52};
}
inline constexpr Rect kPaintKey = editorKey(0, 2);
inline constexpr Rect kUndoKey = editorKey(0, 3);
/// On the page of brushes.
inline constexpr Rect kScrollTile = rowAt(3, 1, 2);
inline constexpr Rect kMirrorOption = rowAt(4);

} // namespace sw::console
