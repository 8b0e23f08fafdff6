// The end of a level, won or lost, and the end of a campaign.
#include "console/icons.h"
#include "console/maze_picture.h"
#include "console/screens.h"

namespace sw::console {
namespace {

constexpr int kMiddleX = kScreenWidth / 2;
/// In milliseconds.
constexpr int kCountingTime = 800;
constexpr int kConfettiTime = 4000;

Text clockOf(int seconds) {
    return Text(seconds / 60, ":", seconds % 60 / 10, seconds % 10);
}

void drawLives(const Canvas& canvas, int y, int lives) {
    constexpr int kPitch = 20;
    for (int life = 0; life < lives; ++life)
        drawIcon(canvas, {kMiddleX + kPitch * life - kPitch * (lives - 1) / 2, y}, kHeartIcon, kAlarm, 2);
}

void drawTally(const State& state, const Ui& ui, const SectorGame& played) {
    const world::State game = played.state();
    const Tally tally = played.tally();
    const Rect card{3, 66, kScreenWidth - 6, 134};
    ui.page("Exit found");
    ui.line(50, state.titleOf(state.entry).view(), kWhite);
    ui.canvas.rounded(card, kBlack);
    const auto row = [&](int y, std::string_view name, const Text& figure, int points, bool isFull) {
        ui.canvas.text({card.x + 8, card.y + y}, name, kDim);
        ui.canvas.text({card.right() - 44 - Canvas::widthOf(figure.view()), card.y + y}, figure.view(),
                       isFull ? inkOf(Hue::Green) : kWhite);
        const Text gain("+", points);
        ui.canvas.text({card.right() - 7 - Canvas::widthOf(gain.view(), 1), card.y + y + 7}, gain.view(), kAccent, 1);
    };
    const auto countRow = [&](int y, std::string_view name, int found, int all, int points) {
        row(y, name, Text(found, "/", all), points, found == all && all > 0);
    };
    row(11, "Time", clockOf(played.seconds()), tally.time, false);
    countRow(36, "Secrets", game.player.secrets, game.summary.allSecrets, tally.secrets);
    countRow(61, "Pick-ups", game.player.pickups, game.summary.allPickups, tally.pickups);

    const int uncounted = tally.total() / 100 * (std::max(kCountingTime - ui.shownFor, 0) * 100 / kCountingTime);
    ui.canvas.fill({card.x + 8, card.y + 85, card.width - 16, 1}, kPanel);
    ui.canvas.centred({kMiddleX, card.y + 95}, "Score", kDim, 1);
    ui.canvas.centred({kMiddleX, card.y + 115}, Text(std::max(state.score() - uncounted, 0)).view(), kAccent, 3);
}

void drawOutcome(const State& state, const Ui& ui) {
    const bool isMaze = std::holds_alternative<MazeGame>(state.game);
    ui.page(state.hasWon() ? "Maze cleared" : "Game over");
    const Rect emblem{96, 62, 48, 48};
    if (isMaze)
        drawCell(ui.canvas, emblem, state.hasWon() ? Cell::Player : Cell::Ghost);
    else
        drawIcon(ui.canvas, emblem.middle(), kSkullIcon, kAlarm, 7);
    ui.canvas.centred({kMiddleX, 148}, Text(state.score()).view(), kWhite, 4);
    Text remark = state.titleOf(state.entry);
    if (isMaze && !state.run.isCampaign)
        remark = state.score() > state.highScore ? Text("New best score!") : Text("Best ", state.highScore);
    ui.line(186, remark.view(), kDim);
}

/// It falls for a while, and then lies still.
void drawConfetti(const Canvas& canvas, int milliseconds) {
    constexpr std::array kHuesOfConfetti{Hue::Red, Hue::Sky, Hue::Green, Hue::Pink, Hue::Orange, Hue::Violet};
    const int toFall = std::max(kConfettiTime - milliseconds, 0);
    for (std::uint32_t piece = 1; piece <= 60; ++piece) {
        const std::uint32_t chance = piece * piece * 2'654'435'761U;
        const auto x = static_cast<int>((chance >> 8) % kScreenWidth);
        const int y = static_cast<int>((chance >> 20) % 130) - toFall * static_cast<int>(2 + piece % 3) / 80;
        const bool isUpright = (y / 6 + static_cast<int>(piece)) % 2 == 0;
        canvas.fill({x, y, isUpright ? 2 : 4, isUpright ? 4 : 2},
                    inkOf(kHuesOfConfetti[piece % kHuesOfConfetti.size()], 13));
    }
}

} // namespace

void showResult(State& state, Ui& ui) {
    const SectorGame* sectors = std::get_if<SectorGame>(&state.game);
    if (sectors && sectors->exited())
        drawTally(state, ui, *sectors);
    else
        drawOutcome(state, ui);
    if (state.run.isCampaign || state.hasNextRound())
        drawLives(ui.canvas, 214, state.lives());

    if (state.run.isCampaign && state.hasWon()) {
        if (ui.button(rowAt(4), state.isLastLevel() ? "Finish" : "Next level", Ui::Style::Primary))
            state.goToNextLevel();
    } else if (state.hasNextRound()) {
        if (ui.button(rowAt(4), "Next round", Ui::Style::Primary))
            state.goToNextRound();
    } else if (ui.button(rowAt(4), state.run.isCampaign ? "Try again" : "Play again", Ui::Style::Primary)) {
        state.start();
    }
    if (ui.button(rowAt(5), state.draft ? "Back to editing" : "Menu"))
        state.go(state.screenAfterGame());
}

void showEnding(State& state, Ui& ui) {
    ui.page("");
    drawConfetti(ui.canvas, ui.shownFor);
    drawIcon(ui.canvas, {kMiddleX, 66}, kCupIcon, kAccent, 8);
    ui.canvas.centred({kMiddleX, 144}, "You win!", kAccent, 3);
    ui.canvas.centred({kMiddleX, 176}, "Final score", kDim, 1);
    ui.canvas.centred({kMiddleX, 200}, Text(state.run.score).view(), kWhite, 4);
    ui.line(232, (state.run.score > state.run.best ? Text("New best score!") : Text("Best ", state.run.best)).view(),
            kDim);
    drawLives(ui.canvas, 258, state.lives());
    if (ui.button(rowAt(5), "Menu", Ui::Style::Primary))
        state.go(Screen::Menu);
}

} // namespace sw::console
