// One function for each `Screen`. It acts on the frame's input, and draws every pixel.
#pragma once

#include "console/state.h"

namespace sw::console {

void showMenu(State& state, Ui& ui);
void showMaze(State& state, Ui& ui);
void showMessage(State& state, Ui& ui);

void showPlaying(State& state, Ui& ui);
void showPaused(State& state, Ui& ui);
void showResult(State& state, Ui& ui);

void showSettings(State& state, Ui& ui);
void showZones(State& state, Ui& ui);
void showGyro(State& state, Ui& ui);
void showCalibration(State& state, Ui& ui);

void showNewMaze(State& state, Ui& ui);
void showEditor(State& state, Ui& ui);
void showBrushes(State& state, Ui& ui);
void showEditorMenu(State& state, Ui& ui);

/// Opens the editor on `State::maze`. A maze that is not a saved one takes a free slot.
void editMaze(State& state);
/// The buttons that start `State::maze` from above and in first person, on `row` and the next.
void offerPlay(State& state, Ui& ui, int row, Ui::Style style);
/// Marks at the screen's edges, where the top and bottom zones end.
void drawZoneMarks(const Canvas& canvas, int zone, Ink ink);

/// The controls that are on no row. The pause button and the use button lie over the touch zones.
inline constexpr Rect kPauseButton{0, 0, 44, 40};
inline constexpr Rect kUseButton{180, 274, 60, 46};
inline constexpr Rect kSmallerZones{36, 136, 56, 48};
inline constexpr Rect kLargerZones{148, 136, 56, 48};
inline constexpr Rect kEditorArea{0, 24, kScreenWidth, 192};
inline constexpr int kEditorTile = 16;

/// The editor's keys: two rows of four.
constexpr Rect editorKey(int row, int column, int columns = 1) {
    return {60 * column, kEditorArea.bottom() + 52 * row, 60 * columns, 52};
}

} // namespace sw::console
