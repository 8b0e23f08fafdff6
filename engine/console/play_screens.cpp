// A game being played, and paused.
#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

void drawMazeStatus(const State& state, const Canvas& canvas, const pacman::PacmanState& now) {
    constexpr int kLeft = 40;
    constexpr int kTitleWidth = 154;
    const Text title = state.titleOf(state.entry);
    if (state.playedFor < Canvas::readingTime(title.view(), kTitleWidth)) {
        canvas.scrolling({kLeft, 14}, kTitleWidth, title.view(), kWhite, state.playedFor);
    } else {
        canvas.text({kLeft, 7}, Text(state.score()).view(), kWhite);
        const bool showsBest = !state.run.isCampaign && now.round == 1;
        const std::string_view roundName = state.run.isCampaign ? "Level" : "Round";
        canvas.text({140, 5}, showsBest ? "Best" : roundName, kDim, 1);
        canvas.text({140, 15}, Text(showsBest ? std::max(state.highScore, now.score) : now.round).view(), kWhite, 1);
        if (state.maze.rules.fruit)
            drawFruit(canvas, {179, 6, 16, 16}, now.fruit.kind);
    }
    drawPlayer(canvas, {200, 7, 14, 14}, pacman::Direction::East, 4);
    const bool blinks = now.extraLifeTicks / (pacman::kTicksPerSecond / 4) % 2 == 1;
    canvas.text({220, 7}, Text(now.lives).view(), blinks ? inkOf(Hue::Green) : kWhite);
}

void playMaze(State& state, Ui& ui, MazeGame& played, int elapsed) {
    played.advance(steerMaze(state, ui.gestures), elapsed);
    played.draw(ui.canvas.frame());
    const pacman::PacmanState& now = played.state();
    drawMazeStatus(state, ui.canvas, now);
    if (now.phase == pacman::Phase::Ready || (now.phase == pacman::Phase::Dying && state.view == MazeView::FirstPerson))
        drawBanner(ui.canvas, now.phase == pacman::Phase::Ready ? "Ready!" : "Caught!");
    if (now.over())
        state.endLevel();
}

std::string_view hintFor(const State& state) {
    const bool tilting = state.control() == Control::Tilt;
    if (!std::holds_alternative<SectorGame>(state.game))
        return tilting ? "Tilt to steer. However you hold the board as you resume, or as you tap the screen, is level."
                       : "Touch the top, the bottom, the left or the right of the screen to steer.";
    return tilting ? "Tilt to walk and turn, and further to run. Press the blue button to use or shoot, and hold it to "
                     "pause. As you hold the board now is level."
                   : "Touch the top to walk and steer, and higher to run. The sides turn. The bottom steps back or "
                     "sideways. Walk into a door to open it.";
}

/// Between the map and the picture, or on to the next of a maze's three views.
void offerOtherView(State& state, Ui& ui) {
    if (MazeGame* maze = std::get_if<MazeGame>(&state.game)) {
        struct Offer {
            MazeView view;
            std::string_view label;
        };
        constexpr std::array<Offer, 3> kOffersByView{{{MazeView::FirstPerson, "In first person"},
                                                      {MazeView::Chase, "Chase camera"},
                                                      {MazeView::Above, "From above"}}};
        const Offer offer = kOffersByView[static_cast<std::size_t>(state.view)];
        if (!ui.button(rowAt(2), offer.label))
            return;
        state.view = offer.view;
        maze->setView(state.view);
    } else {
        if (!ui.button(rowAt(2), state.showsMap ? "Close the map" : "Map"))
            return;
        state.showsMap = !state.showsMap;
    }
    state.go(Screen::Playing);
}

} // namespace

void drawBanner(const Canvas& canvas, std::string_view words) {
    const int width = Canvas::widthOf(words) + 22;
    const Rect plate{(kScreenWidth - width) / 2, 110, width, 28};
    canvas.rounded(plate, kPaper);
    canvas.centred(plate.middle(), words, kAccent);
}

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
    state.playedFor = later(state.playedFor, elapsed);
    MazeGame* const maze = std::get_if<MazeGame>(&state.game);
    if (maze)
        playMaze(state, ui, *maze, elapsed);
    else if (SectorGame* sectors = std::get_if<SectorGame>(&state.game))
        playSectors(state, ui, *sectors, elapsed);

    if (waiting)
        drawBanner(ui.canvas, "Hold still");
    if (!tilting)
        drawZoneMarks(ui.canvas, state.settings.zone, kWhite);
    else if (ui.gestures.tap && !isOnControl(state, ui.gestures.start))
        state.tilt.recentre();
    // In a sector level, a press of the button is Use.
    if (state.screen == Screen::Playing && (ui.tapped(kPauseButton) || ui.gestures.hold || (maze && ui.gestures.click)))
        state.go(Screen::Paused);
}

void showPaused(State& state, Ui& ui) {
    ui.page("Paused");
    ui.line(56, state.titleOf(state.entry).view(), kWhite);
    ui.canvas.paragraph({12, 78, kScreenWidth - 24, 54}, hintFor(state), kDim, 1);
    if (ui.button(kResumeButton, "Resume", Ui::Style::Primary))
        state.go(Screen::Playing);
    if (ui.button(rowAt(4), "Start again")) {
        if (state.keepScore())
            state.start();
        else
            state.afterSave(false, Screen::Result);
    }
    if (ui.button(rowAt(5), "Quit"))
        state.afterSave(state.keepScore(), state.screenAfterGame());
    offerOtherView(state, ui);
}

} // namespace sw::console
