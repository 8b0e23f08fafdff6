// The maze editor's keys and pages.
#include "console/editor_area.h"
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

/// In the order of their bits: left and right, then top and bottom.
constexpr std::array<std::string_view, 4> kMirrorNames{"Off", "Left-right", "Top-bottom", "Both"};

/// Four arrows round the middle of a square.
void drawScrollIcon(const Canvas& canvas, Rect square) {
    for (const Pixel way : {Pixel{-1, 0}, Pixel{1, 0}, Pixel{0, -1}, Pixel{0, 1}})
        canvas.arrow({square.middle().x + 8 * way.x, square.middle().y + 8 * way.y}, way, 4, kWhite);
}

void showBrushKey(State& state, const Draft& draft, Ui& ui) {
    const Rect key = editorKey(0, 0);
    if (ui.tile(key))
        state.go(Screen::Brushes);
    const Rect icon{key.x + 20, key.y + 10, 20, 20};
    if (draft.scrolls)
        drawScrollIcon(ui.canvas, icon);
    else
        drawCell(ui.canvas, icon, draft.brush);
    const std::string_view name = draft.scrolls ? "Scroll" : kBrushNames[static_cast<int>(draft.brush)];
    ui.canvas.centred({key.middle().x, key.y + 39}, name, kWhite, 1);
}

/// As `Ui::button`, for a word that is too long for a key at the usual size.
bool paintKey(Ui& ui, Cell brush) {
    const bool chosen = ui.tile(kPaintKey, Ui::Style::Primary);
    const Rect icon{kPaintKey.x + 20, kPaintKey.y + 10, 20, 20};
    ui.canvas.rounded(icon.inset(-2), kBlack);
    drawCell(ui.canvas, icon.inset(2), brush);
    ui.canvas.centred({kPaintKey.middle().x, kPaintKey.y + 39}, "Paint", kBlack, 1);
    return chosen;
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
    state.game.emplace<MazeHistory>();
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
    followFinger(state, draft, ui);
    ui.canvas.text({6, 5}, Text(state.titleOf(state.entry).view(), draft.unsaved ? "*" : "").view(), kAccent);
    ui.canvas.centred({202, 12}, Text(draft.cursor.column + 1, ",", draft.cursor.row + 1).view(), kDim);
    showDraft(state.maze, draft, ui);

    MazeHistory& history = historyOf(state);
    if (paintKey(ui, draft.brush)) {
        history.beginStep();
        paintCell(state.maze, draft, history, draft.cursor);
    }
    const auto move = [&](Rect key, Pixel way) {
        if (ui.arrow(key, way))
            aim(state, draft, {draft.cursor.column + way.x, draft.cursor.row + way.y});
    };
    move(editorKey(0, 1), {0, -1});
    move(editorKey(1, 0), {-1, 0});
    move(editorKey(1, 1), {0, 1});
    move(editorKey(1, 2), {1, 0});
    showBrushKey(state, draft, ui);
    if (ui.button(editorKey(1, 3), "Menu")) {
        draft.view.reset();
        state.go(Screen::EditorMenu);
    }
    if (ui.button(kUndoKey, "Undo", Ui::enabledIf(history.canUndo()))) {
        draft.cursor = history.undo(state.maze);
        draft.unsaved = true;
        keepCursorInSight(state.maze, draft);
    }
}

void showBrushes(State& state, Ui& ui) {
    ui.page("Brush");
    if (!state.draft)
        return state.go(Screen::Menu);
    Draft& draft = *state.draft;
    for (int kind = 0; kind < kCellKinds; ++kind) {
        const Rect area = rowAt(kind / 2, kind % 2, 2);
        if (ui.tile(area)) {
            draft.brush = static_cast<Cell>(kind);
            draft.scrolls = false;
            state.go(Screen::Editor);
        }
        drawCell(ui.canvas, {area.x + 11, area.y + 13, 20, 20}, static_cast<Cell>(kind));
        ui.canvas.text({area.x + 39, area.y + 16}, kBrushNames[kind], kWhite);
    }
    if (ui.tile(kScrollTile)) {
        draft.scrolls = true;
        state.go(Screen::Editor);
    }
    drawScrollIcon(ui.canvas, {kScrollTile.x + 11, kScrollTile.y + 13, 20, 20});
    ui.canvas.text({kScrollTile.x + 39, kScrollTile.y + 16}, "Scroll", kWhite);
    const int mirrors = (draft.symmetry.leftRight ? 1 : 0) + (draft.symmetry.topBottom ? 2 : 0);
    if (ui.option(kMirrorOption, "Mirror", kMirrorNames[mirrors]))
        draft.symmetry = {(mirrors + 1) % 2 == 1, (mirrors + 1) / 2 == 1};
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
