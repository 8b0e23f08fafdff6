#include "console/editor_area.h"

#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

/// How far past the edge of its cell a drag goes before it is in the next. To the sides of its way, that grows with the
/// scatter.
constexpr int kLeastSlack = 2;
constexpr int kMostSlack = 12;

MazeLayout layoutOf(const pack::SavedMaze& maze, const Draft& draft) {
    const Pixel cursor{draft.cursor.column * kEditorTile + kEditorTile / 2,
                       draft.cursor.row * kEditorTile + kEditorTile / 2};
    return MazeLayout::around(maze, kEditorArea, kEditorTile, draft.view.value_or(cursor));
}

/// It may be outside the maze.
CellPos cellUnder(const MazeLayout& layout, Pixel at) {
    const auto along = [](int pixels) { return (pixels + kScreenHeight) / kEditorTile - kScreenHeight / kEditorTile; };
    return {along(at.x - layout.corner.x), along(at.y - layout.corner.y)};
}

CellPos nearestIn(const pack::SavedMaze& maze, CellPos place) {
    return {std::clamp(place.column, 0, maze.columns - 1), std::clamp(place.row, 0, maze.rows - 1)};
}

void paintAlong(State& state, Draft& draft, const Drag& drag, const MazeLayout& layout, bool lifts) {
    CellPos& pen = draft.stroke->pen;
    bool& across = draft.stroke->across;
    const Rect ahead = layout.cell(pen).inset(-kLeastSlack);
    const Rect aside = layout.cell(pen).inset(-std::clamp(drag.scatter, kLeastSlack, kMostSlack));
    const CellPos under = cellUnder(layout, drag.to);
    const CellPos next{(across ? ahead : aside).contains({drag.to.x, ahead.y}) ? pen.column : under.column,
                       (across ? aside : ahead).contains({ahead.x, drag.to.y}) ? pen.row : under.row};
    if (next != pen)
        across = next.row == pen.row;
    // A finger that was lost and is found round a corner did not go straight there.
    if (drag.wasLost && next.column != pen.column && next.row != pen.row)
        pen = next;
    forEachCellBetween(pen, next, [&](CellPos place) {
        const Rect square = layout.cell(place);
        const bool inSight = layout.shown.contains({square.x, square.y}) ||
                             layout.shown.contains({square.right() - 1, square.y}) ||
                             layout.shown.contains({square.x, square.bottom() - 1}) ||
                             layout.shown.contains({square.right() - 1, square.bottom() - 1});
        if (!inSight)
            return;
        draft.cursor = place;
        // The player start is carried, and leaves no trail.
        if (draft.brush != Cell::Player || (lifts && place == next))
            paintCell(state.maze, draft, historyOf(state), place);
    });
    pen = next;
}

void drawMirrors(const Canvas& canvas, const pack::SavedMaze& maze, const MazeLayout& layout, Symmetry symmetry) {
    const auto dashed = [](int x, int y) { return (x + y) % 8 < 4; };
    const Rect& shown = layout.shown;
    if (symmetry.leftRight)
        canvas.shape({layout.corner.x + maze.columns * kEditorTile / 2, shown.y, 1, shown.height}, kAccent, dashed);
    if (symmetry.topBottom)
        canvas.shape({shown.x, layout.corner.y + maze.rows * kEditorTile / 2, shown.width, 1}, kAccent, dashed);
}

} // namespace

MazeHistory& historyOf(State& state) {
    MazeHistory* const history = std::get_if<MazeHistory>(&state.game);
    return history ? *history : state.game.emplace<MazeHistory>();
}

void aim(State& state, Draft& draft, CellPos place) {
    draft.cursor = nearestIn(state.maze, place);
    draft.view.reset();
}

void keepCursorInSight(const pack::SavedMaze& maze, Draft& draft) {
    if (!kEditorArea.contains(layoutOf(maze, draft).cell(draft.cursor).middle()))
        draft.view.reset();
}

void followFinger(State& state, Draft& draft, const Ui& ui) {
    const MazeLayout layout = layoutOf(state.maze, draft);
    const std::optional<Drag>& drag = ui.gestures.drag;
    if (!drag || !kEditorArea.contains(ui.gestures.start)) {
        draft.stroke.reset();
        if (ui.gestures.tap && ui.tapped(kEditorArea))
            aim(state, draft, cellUnder(layout, *ui.gestures.tap));
        return;
    }
    if (!draft.stroke) {
        // The maze holds still under the finger.
        draft.view = {kEditorArea.middle().x - layout.corner.x, kEditorArea.middle().y - layout.corner.y};
        const bool across = __builtin_abs(drag->to.x - drag->from.x) > __builtin_abs(drag->to.y - drag->from.y);
        draft.stroke = {cellUnder(layout, drag->from), across, *draft.view};
        historyOf(state).beginStep();
    }
    if (!draft.scrolls)
        return paintAlong(state, draft, *drag, layout, !ui.gestures.finger);
    const Pixel before = draft.stroke->viewBefore;
    draft.view = {before.x + drag->from.x - drag->to.x, before.y + drag->from.y - drag->to.y};
    draft.cursor = nearestIn(state.maze, cellUnder(layoutOf(state.maze, draft), drag->to));
}

void showDraft(const pack::SavedMaze& maze, const Draft& draft, const Ui& ui) {
    const MazeLayout layout = layoutOf(maze, draft);
    const Canvas canvas(ui.canvas.frame(), kEditorArea);
    canvas.fill(kEditorArea, kBlack);
    for (int column = 0; column <= maze.columns; ++column)
        canvas.fill({layout.cell({column, 0}).x, layout.shown.y, 1, layout.shown.height}, kPaper);
    for (int row = 0; row <= maze.rows; ++row)
        canvas.fill({layout.shown.x, layout.cell({0, row}).y, layout.shown.width, 1}, kPaper);
    drawMaze(canvas.frame(), maze, layout, true);
    drawMirrors(canvas, maze, layout, draft.symmetry);
    forEachReflection(draft.cursor, maze.columns, maze.rows, draft.symmetry,
                      [&](CellPos image) { canvas.outline(layout.cell(image).inset(-1), 1, kDim); });
    canvas.outline(layout.cell(draft.cursor).inset(-2), 2, kWhite);
    if (ui.gestures.finger && ui.gestures.holds(kEditorArea) && !draft.stroke)
        canvas.outline(layout.cell(nearestIn(maze, cellUnder(layout, *ui.gestures.finger))).inset(-2), 2, kAccent);
}

} // namespace sw::console
