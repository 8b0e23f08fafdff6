// The attract mode: the menu gives way to the bot, which plays the pack's mazes by turns.
#include "console/screens.h"

namespace sw::console {
namespace {

// In milliseconds. The loss of the bot's one life, or a win, ends a demo sooner.
constexpr int kLongestDemo = 60'000;
constexpr int kDemoBlink = 1600;
constexpr int kDemoTitleTime = 3000;

Entry attractEntry(const State& state) {
    return state.pack ? Entry{Entry::Kind::Packed, state.attract.level} : Entry{};
}

bool isTouched(const State& state) {
    return state.inputs.touchWorks && state.inputs.touch;
}

void drawDemoBar(const State& state, const Ui& ui) {
    constexpr Rect kSign{2, 3, 60, 22};
    constexpr int kLeft = kSign.right() + 8;
    ui.canvas.fill({0, 0, kScreenWidth, kPlayArea.y}, kPaper);
    ui.canvas.rounded(kSign, kAccent);
    ui.canvas.centred(kSign.middle(), "DEMO", kBlack);
    const Text title = state.titleOf(attractEntry(state));
    const int width = kScreenWidth - kLeft - 2;
    const int titleShows = std::max(Canvas::readingTime(title.view(), width), kDemoTitleTime);
    if (ui.shownFor < titleShows)
        ui.canvas.scrolling({kLeft, 14}, width, title.view(), kWhite, ui.shownFor);
    else
        ui.canvas.text({kLeft, 7}, state.inputs.touchWorks ? "Touch to play" : "Press to play",
                       ui.shownFor % kDemoBlink < kDemoBlink / 2 ? kWhite : kDim);
}

} // namespace

void attractWhenIdle(State& state) {
    auto& attract = state.attract;
    const bool isUsed = isTouched(state) || state.inputs.button;
    attract.idleFor = isUsed ? 0 : std::min(later(attract.idleFor, state.elapsed), state.shownFor);
    if (attract.idleFor < kIdleBeforeDemo)
        return;
    // One level is tried in a frame. A pack without mazes just goes on showing its menu.
    attract.level = state.pack ? (attract.level + 1) % static_cast<int>(state.pack->levelCount()) : 0;
    if (!state.loadMaze(attractEntry(state)))
        return;
    if (state.game.emplace<AttractGame>(state.maze, ++attract.demos).game().playability().playable())
        state.go(Screen::Attract);
    else
        attract.idleFor = kIdleBeforeDemo - 1000;
}

void showAttract(State& state, Ui& ui) {
    AttractGame* demo = std::get_if<AttractGame>(&state.game);
    if (demo)
        demo->advance(state.elapsed);
    const bool isOver = !demo || demo->game().state().over() || ui.shownFor >= kLongestDemo;
    // The button counts as it is let go, so it must not come up in the menu.
    const bool isLeft = isTouched(state) || ui.gestures.click || ui.gestures.hold;
    if (demo) {
        demo->game().draw(ui.canvas.frame());
        drawDemoBar(state, ui);
    } else {
        ui.page("");
    }
    if (isLeft || (isOver && !state.inputs.button))
        state.go(Screen::Menu);
}

} // namespace sw::console
