// The maze editor. A touch on the maze only aims the cursor, and a large key paints, so scatter paints nothing.
#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

constexpr std::array<std::string_view, kCellKinds> kBrushNames{"Empty",  "Wall",  "Pellet", "Power",
                                                               "Player", "Ghost", "Door"};

/// A field of pellets between pillars, which can be played as it is.
void layOutNewMaze(pack::SavedMaze& maze, int columns, int rows) {
    maze.columns = columns;
    maze.rows = rows;
    maze.rules = MazeRules::fullArcade();
    maze.rules.ghostCount = static_cast<std::uint8_t>(std::min(columns / 4, 4));
    pacman::MazeGrid(maze).forEach([&](CellPos at, Cell /*old*/) {
        const bool border = at.column % (columns - 1) == 0 || at.row % (rows - 1) == 0;
        maze.set(at, border || (at.column % 2 == 0 && at.row % 2 == 0) ? Cell::Wall : Cell::Pellet);
    });
    maze.set({columns / 2, rows - 2}, Cell::Player);
    maze.set({columns / 2, 1}, Cell::Ghost);
}

void paintAtCursor(pack::SavedMaze& maze, Draft& draft) {
    // There is one player, so painting it moves it.
    if (draft.brush == Cell::Player)
        std::replace(maze.cells.begin(), maze.cells.end(), Cell::Player, Cell::Empty);
    maze.set(draft.cursor, draft.brush);
    draft.unsaved = true;
}

void showDraft(const pack::SavedMaze& maze, Draft& draft, Ui& ui) {
    const Pixel focus{draft.cursor.column * kEditorTile + kEditorTile / 2,
                      draft.cursor.row * kEditorTile + kEditorTile / 2};
    const MazeLayout layout = MazeLayout::around(maze, kEditorArea, kEditorTile, focus);
    const Canvas canvas(ui.canvas.frame(), kEditorArea);
    canvas.fill(kEditorArea, kBlack);
    for (int column = 0; column <= maze.columns; ++column)
        canvas.fill({layout.cell({column, 0}).x, layout.shown.y, 1, layout.shown.height}, kPaper);
    for (int row = 0; row <= maze.rows; ++row)
        canvas.fill({layout.shown.x, layout.cell({0, row}).y, layout.shown.width, 1}, kPaper);
    drawMaze(canvas.frame(), maze, layout, true);
    canvas.outline(layout.cell(draft.cursor).inset(-2), 2, kWhite);

    const auto cellUnder = [&](Pixel at) {
        return CellPos{std::clamp((at.x - layout.corner.x) / kEditorTile, 0, maze.columns - 1),
                       std::clamp((at.y - layout.corner.y) / kEditorTile, 0, maze.rows - 1)};
    };
    if (ui.gestures.finger && kEditorArea.contains(ui.gestures.start))
        canvas.outline(layout.cell(cellUnder(*ui.gestures.finger)).inset(-2), 2, kAccent);
    if (ui.gestures.tap && ui.tapped(kEditorArea))
        draft.cursor = cellUnder(*ui.gestures.tap);
}

} // namespace

void editMaze(State& state) {
    const bool copy = state.entry.kind != Entry::Kind::Saved;
    if (copy) {
        int slot = 0;
        while (slot < pack::kMazeSlots && state.saves.hasMaze(slot))
            ++slot;
        if (slot == pack::kMazeSlots)
            return state.tell("No room", Text("The board keeps ", pack::kMazeSlots, " mazes. Delete one first."));
        state.entry = {Entry::Kind::Saved, slot};
    }
    state.draft = Draft{.cursor = {state.maze.columns / 2, state.maze.rows / 2}, .unsaved = copy};
    state.go(Screen::Editor);
}

void showNewMaze(State& state, Ui& ui) {
    struct Size {
        std::string_view name;
        int columns, rows;
    };
    static constexpr std::array<Size, 4> kSizes{
        {{"Small", 11, 11}, {"Medium", 19, 21}, {"Large", 29, 35}, {"Huge", 63, 63}}};
    ui.page("New maze");
    int row = 0;
    for (const Size& size : kSizes) {
        if (ui.option(rowAt(row++), size.name, Text(size.columns, "x", size.rows).view())) {
            layOutNewMaze(state.maze, size.columns, size.rows);
            editMaze(state);
        }
    }
    if (ui.back())
        state.go(Screen::Menu);
}

void showEditor(State& state, Ui& ui) {
    ui.page("");
    if (!state.draft)
        return state.go(Screen::Menu);
    Draft& draft = *state.draft;
    ui.canvas.text({6, 5}, Text(state.titleOf(state.entry).view(), draft.unsaved ? "*" : "").view(), kAccent);
    ui.canvas.centred({202, 12}, Text(draft.cursor.column + 1, ",", draft.cursor.row + 1).view(), kDim);
    showDraft(state.maze, draft, ui);

    if (ui.button(editorKey(0, 2, 2), "Paint", Ui::Style::Primary))
        paintAtCursor(state.maze, draft);
    const auto move = [&](Rect key, Pixel way) {
        if (ui.arrow(key, way))
            draft.cursor = {std::clamp(draft.cursor.column + way.x, 0, state.maze.columns - 1),
                            std::clamp(draft.cursor.row + way.y, 0, state.maze.rows - 1)};
    };
    move(editorKey(0, 1), {0, -1});
    move(editorKey(1, 0), {-1, 0});
    move(editorKey(1, 1), {0, 1});
    move(editorKey(1, 2), {1, 0});
    const Rect brushKey = editorKey(0, 0);
    if (ui.tile(brushKey))
        state.go(Screen::Brushes);
    drawCell(ui.canvas, {brushKey.x + 20, brushKey.y + 10, 20, 20}, draft.brush);
    ui.canvas.centred({brushKey.middle().x, brushKey.y + 39}, kBrushNames[static_cast<int>(draft.brush)], kWhite, 1);
    if (ui.button(editorKey(1, 3), "Menu"))
        state.go(Screen::EditorMenu);
}

void showBrushes(State& state, Ui& ui) {
    ui.page("Brush");
    for (int kind = 0; kind < kCellKinds; ++kind) {
        const Rect area = rowAt(kind / 2, kind % 2, 2);
        if (ui.tile(area) && state.draft) {
            state.draft->brush = static_cast<Cell>(kind);
            state.go(Screen::Editor);
        }
        drawCell(ui.canvas, {area.x + 11, area.y + 13, 20, 20}, static_cast<Cell>(kind));
        ui.canvas.text({area.x + 39, area.y + 16}, kBrushNames[kind], kWhite);
    }
    if (ui.back())
        state.go(Screen::Editor);
}

void showEditorMenu(State& state, Ui& ui) {
    ui.page(state.titleOf(state.entry).view());
    if (!state.draft)
        return state.go(Screen::Menu);
    bool& unsaved = state.draft->unsaved;
    if (ui.button(rowAt(0), unsaved ? "Save" : "Saved", unsaved ? Ui::Style::Primary : Ui::Style::Disabled)) {
        unsaved = !state.saves.save(state.entry.index, state.maze);
        state.afterSave(!unsaved, Screen::EditorMenu);
    }
    offerPlay(state, ui, 1, Ui::Style::Plain);
    if (ui.button(rowAt(5), state.confirming ? "Lose the changes?" : "Close")) {
        if (state.confirming || !unsaved)
            state.go(Screen::Menu);
        else
            state.confirming = true;
    }
    if (ui.back())
        state.go(Screen::Editor);
}

} // namespace sw::console
