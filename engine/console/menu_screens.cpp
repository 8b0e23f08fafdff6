// The list of levels, a maze's own page, and messages.
#include "console/icons.h"
#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

constexpr int kMenuRows = 5;

/// The ways into a campaign, then the pack's levels or the built-in maze, then the saved mazes and the way to a new
/// one.
std::optional<Entry> menuEntry(const State& state, int line) {
    if (state.savedProgress().canContinue() && line-- == 0)
        return Entry{Entry::Kind::Continue};
    if (state.pack && state.pack->isCampaign() && line-- == 0)
        return Entry{Entry::Kind::NewGame};
    const int levels = state.pack ? static_cast<int>(state.pack->levelCount()) : 1;
    if (line < levels)
        return Entry{state.pack ? Entry::Kind::Packed : Entry::Kind::BuiltIn, line};
    line -= levels;
    for (int slot = 0; slot < pack::kMazeSlots; ++slot)
        if (state.saves.hasMaze(slot) && line-- == 0)
            return Entry{Entry::Kind::Saved, slot};
    return line == 0 ? std::optional(Entry{Entry::Kind::New}) : std::nullopt;
}

void drawRoomIcon(const Canvas& canvas, Rect square) {
    canvas.fill(square, inkOf(Hue::Sky, 9));
    canvas.shape(square, inkOf(Hue::Sky), [&](int x, int y) {
        return __builtin_abs(2 * x + 1 - square.width) > __builtin_abs(2 * y + 1 - square.height);
    });
    canvas.fill(square.inset(square.width / 3), kPaper);
}

void drawEntryWords(const Ui& ui, Rect area, const Text& title, const Text& caption, bool isPrimary) {
    constexpr int kLeft = 44;
    ui.canvas.scrolling({area.x + kLeft, area.y + 18}, area.width - kLeft - 10, title.view(),
                        isPrimary ? kBlack : kWhite, ui.shownFor);
    ui.canvas.text({area.x + kLeft, area.y + 31}, caption.view(), isPrimary ? kPanel : kDim, 1);
}

bool showCampaignEntry(const State& state, Ui& ui, Rect area, Entry entry) {
    const Progress progress = state.savedProgress();
    const int levels = state.pack ? static_cast<int>(state.pack->levelCount()) : 0;
    const bool continues = entry.kind == Entry::Kind::Continue;
    const bool isPrimary = continues || !progress.canContinue();
    const bool chosen = ui.tile(area, isPrimary ? Ui::Style::Primary : Ui::Style::Plain);
    const Pixel icon{area.x + 23, area.middle().y};
    if (continues) {
        ui.canvas.arrow(icon, {1, 0}, 11, kBlack);
        drawEntryWords(ui, area, state.titleOf(entry),
                       Text("Level ", progress.level + 1, " of ", levels, "   Score ", progress.score), true);
        return chosen;
    }
    drawIcon(ui.canvas, icon, kFlagIcon, isPrimary ? kBlack : kAccent, 3);
    const Text count(levels, levels == 1 ? " level" : " levels");
    if (state.confirming)
        drawEntryWords(ui, area, Text("Sure?"), Text("A win replaces the saved game"), false);
    else
        drawEntryWords(ui, area, state.titleOf(entry),
                       progress.best > 0 ? Text(count.view(), "   Best ", progress.best) : count, isPrimary);
    return chosen;
}

bool showEntry(State& state, Ui& ui, Rect area, Entry entry) {
    if (entry.kind == Entry::Kind::Continue || entry.kind == Entry::Kind::NewGame)
        return showCampaignEntry(state, ui, area, entry);
    const bool chosen = ui.tile(area);
    const Rect icon{area.x + 12, area.y + 12, 22, 22};
    Text caption("Draw your own");
    if (entry.kind == Entry::Kind::New) {
        ui.canvas.centred(icon.middle(), "+", inkOf(Hue::Green), 4);
    } else if (state.loadMaze(entry)) {
        const int best = state.saves.highScore(state.maze);
        const Text size("Maze ", state.maze.columns, "x", state.maze.rows);
        caption = best > 0 ? Text(size.view(), "   Best ", best) : size;
        drawCell(ui.canvas, icon, entry.kind == Entry::Kind::Saved ? Cell::Ghost : Cell::Player);
    } else if (entry.kind == Entry::Kind::Packed && state.pack &&
               pack::needsOf(state.pack->level(entry.index)).misfit == pack::Misfit::None) {
        caption = Text("First person");
        drawRoomIcon(ui.canvas, icon);
    } else {
        caption = Text("Cannot be played");
        ui.canvas.centred(icon.middle(), "!", kAlarm, 3);
    }
    drawEntryWords(ui, area, state.titleOf(entry), caption, false);
    return chosen;
}

void openEntry(State& state, Entry entry) {
    const Progress progress = state.savedProgress();
    if (entry.kind == Entry::Kind::Continue)
        return state.startCampaign(progress.level, progress.score, progress.lives);
    if (entry.kind == Entry::Kind::NewGame) {
        if (state.confirming || !progress.canContinue())
            return state.startCampaign(0);
        state.confirming = true;
        return;
    }
    state.entry = entry;
    state.run = {};
    if (entry.kind == Entry::Kind::New)
        state.go(Screen::NewMaze);
    else if (state.loadMaze(entry))
        state.go(Screen::Maze);
    else if (entry.kind == Entry::Kind::Packed)
        state.start();
    else
        state.tell("Cannot play", Text("This firmware cannot read that maze."));
}

/// Whether there was something to tell.
bool tellNews(State& state) {
    using Kind = pack::Fault::Kind;
    const Kind fault = state.packFault.kind;
    if (fault == Kind::NotAPack)
        state.tell("No levels", Text("Flash a pack from the editor. Until then, there is a built-in maze."));
    else if (fault == Kind::TooNew)
        state.tell("Pack too new", Text("Flash the firmware with it. Until then, there is a built-in maze."));
    else if (fault != Kind::None)
        state.tell("Pack damaged", Text("Flash it again. Until then, there is a built-in maze."));
    else if (state.savesTooNew)
        state.tell("Saves too new", Text("They are from newer firmware, and stay as they are. Nothing will be saved."));
    else
        return false;
    state.savesTooNew &= fault != Kind::None;
    state.packFault = {};
    return true;
}

} // namespace

void showMenu(State& state, Ui& ui) {
    state.draft.reset();
    if (tellNews(state))
        return showMessage(state, ui);
    ui.page("");
    const std::string_view note = !state.inputs.touchWorks  ? "No touch: press = next, hold = choose"
                                  : !state.inputs.gyroWorks ? "No gyroscope: steer by touch"
                                                            : "Hold the button 3 s to calibrate";
    ui.canvas.text({49, 9}, "Sector", kWhite);
    ui.canvas.text({121, 9}, "wright", kAccent);
    ui.canvas.centred({kScreenWidth / 2, 34}, note, state.inputs.touchWorks && state.inputs.gyroWorks ? kDim : kAlarm,
                      1);

    while (!menuEntry(state, state.menuPage * kMenuRows))
        --state.menuPage;
    const int first = state.menuPage * kMenuRows;
    std::optional<Entry> chosen;
    for (int row = 0; row < kMenuRows; ++row)
        if (const std::optional<Entry> entry = menuEntry(state, first + row);
            entry && showEntry(state, ui, rowAt(row), *entry))
            chosen = entry;

    if (ui.arrow(rowAt(5, 0, 4), {0, -1}, Ui::enabledIf(first > 0)))
        --state.menuPage;
    if (ui.button({60, rowAt(5).y, 120, kRowHeight}, "Settings"))
        state.go(Screen::Settings);
    if (ui.arrow(rowAt(5, 3, 4), {0, 1}, Ui::enabledIf(menuEntry(state, first + kMenuRows).has_value())))
        ++state.menuPage;
    if (chosen)
        openEntry(state, *chosen);
    else if (state.screen == Screen::Menu)
        attractWhenIdle(state);
}

void showMaze(State& state, Ui& ui) {
    ui.page(state.titleOf(state.entry).view());
    const Rect card{3, kHeaderHeight + 1, kScreenWidth - 6, 3 * kRowHeight - 4};
    const Rect picture{card.x + 3, card.y + 3, 128, 128};
    const pack::SavedMaze& maze = state.maze;
    ui.canvas.rounded(card, kBlack);
    drawMaze(ui.canvas.frame(), maze,
             MazeLayout::around(maze, picture, picture.width / std::max(maze.columns, maze.rows), {}), true);
    const auto fact = [&](int y, std::string_view name, const Text& value) {
        ui.canvas.text({146, card.y + y}, name, kDim, 1);
        ui.canvas.text({146, card.y + y + 11}, value.view(), kWhite);
    };
    fact(14, "Best score", Text(state.saves.highScore(maze)));
    fact(54, "Size", Text(maze.columns, "x", maze.rows));
    fact(94, "Lives", Text(int{maze.rules.lives}));

    offerPlay(state, ui, 3, Ui::Style::Primary);
    const bool own = state.entry.kind == Entry::Kind::Saved;
    if (ui.button(rowAt(5, 0, own ? 2 : 1), own ? "Edit" : "Edit a copy"))
        editMaze(state);
    if (own && ui.button(rowAt(5, 1, 2), state.confirming ? "Sure?" : "Delete")) {
        if (state.confirming)
            state.afterSave(state.saves.deleteMaze(state.entry.index), Screen::Menu);
        else
            state.confirming = true;
    }
    if (ui.back())
        state.go(Screen::Menu);
}

void showMessage(State& state, Ui& ui) {
    ui.page("");
    drawGhost(ui.canvas, {96, 28, 48, 48}, {{}, {0, -1}, kGhostColours[3]});
    ui.canvas.centred({kScreenWidth / 2, 102}, state.message.title, kAccent);
    ui.canvas.paragraph({6, 128, kScreenWidth - 12, 140}, state.message.text.view(), kWhite);
    // The button alone must do, for the panel may not be calibrated.
    if (ui.button(rowAt(5), "OK", Ui::Style::Primary) || ui.gestures.click)
        state.go(state.message.next);
}

} // namespace sw::console
