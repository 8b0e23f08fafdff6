// A game being played, paused and over.
#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

Stick stickOf(const State& state, const Gestures& gestures, bool hasUseButton) {
    if (state.control() == Control::Tilt) {
        const auto part = [](float degrees) {
            const float size = std::clamp((__builtin_fabsf(degrees) - kDeadTilt) / (kFullTilt - kDeadTilt), 0.0F, 1.0F);
            return degrees < 0 ? -size : size;
        };
        // Past the full tilt, the steeper way still wins.
        const Vec2 lean = state.lean();
        const Vec2 held = lean * (kFullTilt / std::max({kFullTilt, __builtin_fabsf(lean.x), __builtin_fabsf(lean.y)}));
        return {part(held.x), part(held.y)};
    }
    if (!gestures.finger || kPauseButton.contains(gestures.start) ||
        (hasUseButton && kUseButton.contains(gestures.start)))
        return {};
    if (gestures.finger->y < state.settings.zone)
        return {0, 1};
    if (gestures.finger->y >= kScreenHeight - state.settings.zone)
        return {0, -1};
    return {gestures.finger->x < kScreenWidth / 2 ? -1.0F : 1.0F, 0};
}

Text clockOf(int seconds) {
    return Text(seconds / 60, ":", seconds % 60 / 10, seconds % 10);
}

void drawBanner(const Canvas& canvas, std::string_view words) {
    const int width = static_cast<int>(words.size()) * 2 * Canvas::kLetterWidth + 20;
    const Rect plate{(kScreenWidth - width) / 2, 110, width, 28};
    canvas.rounded(plate, kPaper);
    canvas.centred(plate.middle(), words, kAccent);
}

void playMaze(State& state, Ui& ui, MazeGame& played, int elapsed) {
    played.advance(stickOf(state, ui.gestures, false), elapsed);
    played.draw(ui.canvas.frame());
    const pacman::PacmanState& now = played.state();
    ui.canvas.text({40, 7}, Text(now.score).view(), kWhite);
    ui.canvas.text({132, 5}, "Best", kDim, 1);
    ui.canvas.text({132, 15}, Text(std::max(state.highScore, now.score)).view(), kWhite, 1);
    drawPlayer(ui.canvas, {200, 7, 14, 14}, pacman::Direction::East, 4);
    ui.canvas.text({220, 7}, Text(now.lives).view(), kWhite);
    if (now.phase == pacman::Phase::Ready || (now.phase == pacman::Phase::Dying && state.view == MazeView::FirstPerson))
        drawBanner(ui.canvas, now.phase == pacman::Phase::Ready ? "Ready!" : "Caught!");
    if (now.over())
        state.afterSave(state.keepScore(), Screen::Result);
}

void playSectors(State& state, Ui& ui, SectorGame& played, int elapsed) {
    played.advance(stickOf(state, ui.gestures, true), ui.tapped(kUseButton), elapsed);
    played.draw(ui.canvas.frame());
    const Text clock = clockOf(played.seconds());
    ui.canvas.text({40, 7}, state.titleOf(state.entry).shortened(12).view(), kWhite);
    ui.canvas.centred({214, 14}, clock.view(), kDim, 1);
    if (state.inputs.touchWorks) {
        ui.canvas.rounded(kUseButton.inset(6),
                          ui.gestures.finger && kUseButton.contains(ui.gestures.start) ? kPressed : kPaper);
        ui.canvas.centred(kUseButton.middle(), "Use", kWhite);
    }
    if (played.exited())
        state.go(Screen::Result);
}

Screen screenAfterGame(const State& state) {
    return state.draft ? Screen::Editor : Screen::Menu;
}

} // namespace

void offerPlay(State& state, Ui& ui, int row, Ui::Style style) {
    const bool above = ui.button(rowAt(row), "Play", style);
    if (ui.button(rowAt(row + 1), "In first person") || above) {
        state.view = above ? MazeView::Above : MazeView::FirstPerson;
        state.start();
    }
}

void drawZoneMarks(const Canvas& canvas, int zone, Ink ink) {
    for (const int y : {zone, kScreenHeight - zone}) {
        canvas.arrow({2, y}, {1, 0}, 4, ink);
        canvas.arrow({kScreenWidth - 3, y}, {-1, 0}, 4, ink);
    }
}

void showPlaying(State& state, Ui& ui) {
    ui.canvas.fill({0, 0, kScreenWidth, kPlayArea.y}, kPaper);
    for (const int x : {13, 21})
        ui.canvas.fill({x, 7, 4, 14}, kDim);

    const bool tilting = state.control() == Control::Tilt;
    const bool waiting = tilting && state.inputs.gyroWorks && !state.tilt.calibrated();
    const int elapsed = waiting ? 0 : state.elapsed;
    if (MazeGame* maze = std::get_if<MazeGame>(&state.game))
        playMaze(state, ui, *maze, elapsed);
    else if (SectorGame* sectors = std::get_if<SectorGame>(&state.game))
        playSectors(state, ui, *sectors, elapsed);

    if (waiting)
        drawBanner(ui.canvas, "Hold still");
    if (!tilting)
        drawZoneMarks(ui.canvas, state.settings.zone, kWhite);
    else if (ui.gestures.tap && !ui.tapped(kUseButton))
        state.tilt.recentre();
    if (state.screen == Screen::Playing && (ui.tapped(kPauseButton) || ui.gestures.click || ui.gestures.hold))
        state.go(Screen::Paused);
}

void showPaused(State& state, Ui& ui) {
    ui.page("Paused");
    ui.canvas.centred(rowAt(0).middle(), state.titleOf(state.entry).shortened(19).view(), kWhite);
    ui.canvas.paragraph(
        {12, rowAt(1).y, kScreenWidth - 24, kRowHeight},
        state.control() == Control::Tilt
            ? "Tilt to steer. However you hold the board as you resume, or as you tap the screen, is level."
            : "Touch the top, the bottom, the left or the right of the screen to steer.",
        kDim, 1);
    if (ui.button(rowAt(3), "Resume", Ui::Style::Primary))
        state.go(Screen::Playing);
    if (ui.button(rowAt(4), "Start again")) {
        if (state.keepScore())
            state.start();
        else
            state.afterSave(false, Screen::Result);
    }
    if (ui.button(rowAt(5), "Quit"))
        state.afterSave(state.keepScore(), screenAfterGame(state));
}

void showResult(State& state, Ui& ui) {
    const auto headline = [&](std::string_view title, const Text& figure, const Text& remark) {
        ui.page(title);
        ui.canvas.centred({kScreenWidth / 2, 152}, figure.view(), kWhite, 4);
        ui.canvas.centred({kScreenWidth / 2, 192}, remark.shortened(19).view(), kDim);
    };
    const Rect emblem{96, 62, 48, 48};
    bool won = true;
    if (const MazeGame* maze = std::get_if<MazeGame>(&state.game)) {
        const int score = maze->state().score;
        won = maze->state().phase == pacman::Phase::Won;
        headline(won ? "Maze cleared" : "Game over", Text(score),
                 score > state.highScore ? Text("New best score!") : Text("Best ", state.highScore));
    } else if (const SectorGame* sectors = std::get_if<SectorGame>(&state.game)) {
        headline("Exit found", clockOf(sectors->seconds()), state.titleOf(state.entry));
    }
    drawCell(ui.canvas, emblem, won ? Cell::Player : Cell::Ghost);
    if (ui.button(rowAt(4), "Play again", Ui::Style::Primary))
        state.start();
    if (ui.button(rowAt(5), state.draft ? "Back to editing" : "Menu"))
        state.go(screenAfterGame(state));
}

} // namespace sw::console
