#include "console/console.h"

#include "console/screens.h"

namespace sw::console {
namespace {

/// After a stall, such as an erase of flash, the game goes on from where it was.
constexpr std::uint32_t kLongestFrame = 100;

/// In the order of `Screen`.
constexpr std::array kScreens{showMenu,     showMaze,       showMessage, showPlaying,     showPaused,  showResult,
                              showSettings, showZones,      showGyro,    showCalibration, showNewMaze, showEditor,
                              showBrushes,  showEditorMenu, showAttract, showEnding};
static_assert(kScreens.size() == static_cast<std::size_t>(Screen::Ending) + 1);

} // namespace

Console::Console(pack::SaveFlash& flash, std::span<const std::byte> pack) : state_(flash) {
    openPack(pack);
    if (!state_.settings.calibration)
        state_.calibrateTouch();
}

void Console::openPack(std::span<const std::byte> pack) {
    state_.pack = pack::Pack::open(pack, state_.packFault);
}

void Console::step(const Inputs& inputs, Frame& frame) {
    const std::uint32_t passed = started_ ? inputs.milliseconds - state_.inputs.milliseconds : 0;
    started_ = true;
    state_.elapsed = static_cast<int>(std::min(passed, kLongestFrame));
    state_.inputs = dropouts_.bridged(inputs, state_.elapsed);
    if (!inputs.touchWorks)
        state_.touch.loseTrack();
    state_.touch.feed(state_.inputs.touchWorks ? state_.inputs.touch : std::nullopt);
    state_.tilt.feed(inputs.gyroWorks ? inputs.gyro : std::nullopt, inputs.gyroMilliseconds.value_or(state_.elapsed));

    const Gestures now = gestures();
    if (now.click)
        state_.focus = state_.focus ? *state_.focus + 1 : 0;
    else if (now.finger)
        state_.focus.reset();
    else if (!state_.focus && (now.hold || !state_.inputs.touchWorks))
        state_.focus = 0;

    frame.colours = palette();
    state_.shownFor = later(state_.shownFor, state_.elapsed);
    Ui ui(frame, now, state_.focus, state_.shownFor);
    kScreens[static_cast<std::size_t>(state_.screen)](state_, ui);
    if (state_.focus >= ui.controls())
        state_.focus = 0;
    // A bar grows while the button is held, and lights up once letting go would choose.
    if (buttonHeld_ > kHoldToChoose / 3 && buttonHeld_ < kHoldToCalibrate)
        ui.canvas.fill({0, 0, buttonHeld_ * kScreenWidth / kHoldToCalibrate, 3},
                       buttonHeld_ < kHoldToChoose ? kDim : kAccent);
}

Gestures Console::gestures() {
    Gestures now;
    if (state_.inputs.button) {
        const int before = buttonHeld_;
        buttonHeld_ = std::clamp(before + state_.elapsed, 1, kHoldToCalibrate);
        if (buttonHeld_ == kHoldToCalibrate && before < kHoldToCalibrate)
            state_.calibrateTouch();
    } else {
        now.click = buttonHeld_ > 0 && buttonHeld_ < kHoldToChoose;
        now.hold = buttonHeld_ >= kHoldToChoose && buttonHeld_ < kHoldToCalibrate;
        buttonHeld_ = 0;
    }

    const Calibration calibration = state_.settings.calibration.value_or(idealCalibration(state_.inputs.touchMirrored));
    const TouchFilter& touch = state_.touch;
    now.start = calibration.toScreen(touch.start());
    if (touch.down())
        now.finger = calibration.toScreen(touch.place());
    else if (touch.lifted())
        now.tap = calibration.toScreen(touch.place());
    if (const std::optional<Drag> drag = touch.drag())
        now.drag = {calibration.toScreen(drag->from), calibration.toScreen(drag->to), drag->scatter, drag->wasLost};
    // One thing at a time, so that no screen acts twice in a frame.
    if (now.click || now.hold)
        now.tap.reset();
    return now;
}

void Console::assumeCalibrated() {
    state_.settings.calibration = Calibration{};
    state_.tilt.assumeNoBias();
    if (state_.screen == Screen::Calibration)
        state_.go(Screen::Menu);
}

void Console::setControl(Control control) {
    state_.settings.control = control;
}

void Console::play(std::uint32_t level, MazeView view) {
    state_.draft.reset();
    state_.view = view;
    if (!state_.pack || level >= state_.pack->levelCount())
        return state_.go(Screen::Menu);
    if (state_.pack->isCampaign())
        return state_.startCampaign(static_cast<int>(level));
    state_.run = {};
    state_.entry = {Entry::Kind::Packed, static_cast<int>(level)};
    state_.loadMaze(state_.entry);
    state_.start();
}

void Console::saveDraft() {
    if (state_.draft)
        state_.draft->unsaved = !state_.saves.save(state_.entry.index, state_.maze);
}

void Console::swapPack(std::span<const std::byte> pack) {
    const SectorGame* walk = std::get_if<SectorGame>(&state_.game);
    const std::optional<world::Place> place = walk && !walk->over() ? std::optional(walk->place()) : std::nullopt;
    const Screen screen = state_.screen;
    openPack(pack);
    if (state_.entry.kind != Entry::Kind::Packed)
        return;

    const Entry entry = state_.entry;
    state_.game.emplace<std::monostate>();
    state_.entry = {};
    state_.calibrating.next = Screen::Menu;
    const bool inLevel = screen == Screen::Playing || screen == Screen::Paused || screen == Screen::Result ||
                         screen == Screen::Message || screen == Screen::Maze;
    if (!inLevel)
        return;
    if (!state_.pack || entry.index >= static_cast<int>(state_.pack->levelCount()))
        return state_.go(Screen::Menu);
    state_.entry = entry;
    state_.loadMaze(entry);
    // The player's hands have not moved.
    const TouchFilter touch = state_.touch;
    const Tilt tilt = state_.tilt;
    state_.start(place);
    state_.touch = touch;
    state_.tilt = tilt;
}

} // namespace sw::console
