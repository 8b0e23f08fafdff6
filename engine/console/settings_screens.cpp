// The settings, and the calibration of the touch panel.
#include "console/screens.h"

namespace sw::console {
namespace {

/// How far the touch on the last target may be from where the first two put it, in pixels.
constexpr int kCalibrationSlack = 28;

void leaveSettingsFor(State& state, Screen next) {
    state.afterSave(state.saves.save(state.settings), next);
}

void takeCalibrationTouch(State& state, Pixel touched) {
    auto& progress = state.calibrating;
    if (progress.target < 2) {
        (progress.target++ == 0 ? progress.measured.first : progress.measured.second) = touched;
        return;
    }
    const Rect near = Rect{kCalibrationTargets[2].x, kCalibrationTargets[2].y}.inset(-kCalibrationSlack);
    if (progress.measured.plausible() && near.contains(progress.measured.toScreen(touched))) {
        state.settings.calibration = progress.measured;
        leaveSettingsFor(state, progress.next);
    } else {
        progress.target = 0;
        progress.missed = true;
    }
}

} // namespace

void showSettings(State& state, Ui& ui) {
    ui.page("Settings");
    const bool touch = state.inputs.touchWorks;
    const bool gyro = state.inputs.gyroWorks;
    const bool tilting = state.control() == Control::Tilt;
    if (ui.option(rowAt(0), "Control", tilting ? "Tilt" : "Touch", Ui::enabledIf(touch && gyro)))
        state.settings.control = tilting ? Control::Touch : Control::Tilt;
    if (ui.option(rowAt(1), "Touch zones", Text(state.settings.zone).view(), Ui::enabledIf(touch)))
        state.go(Screen::Zones);
    if (ui.option(rowAt(2), "Gyro axes", gyro ? ">" : "None", Ui::enabledIf(gyro)))
        state.go(Screen::Gyro);
    if (ui.option(rowAt(3), "Calibrate touch", ">", Ui::enabledIf(touch)))
        state.calibrateTouch();
    ui.canvas.paragraph({12, rowAt(4).y + 16, kScreenWidth - 24, kRowHeight},
                        "The blue button works everywhere. Press it to move on, hold it to choose, and hold it for 3 "
                        "seconds to calibrate touch.",
                        kDim, 1);
    if (ui.back())
        leaveSettingsFor(state, Screen::Menu);
}

void showZones(State& state, Ui& ui) {
    int& zone = state.settings.zone;
    ui.canvas.fill(kScreen, kPaper);
    ui.canvas.fill({0, 0, kScreenWidth, zone}, inkOf(Hue::Blue, 5));
    ui.canvas.fill({0, kScreenHeight - zone, kScreenWidth, zone}, inkOf(Hue::Blue, 5));
    ui.canvas.arrow({kScreenWidth / 2, zone / 2}, {0, -1}, 12, kDim);
    ui.canvas.arrow({kScreenWidth / 2, kScreenHeight - zone / 2}, {0, 1}, 12, kDim);
    ui.canvas.arrow({16, kScreenHeight / 2}, {-1, 0}, 12, kDim);
    ui.canvas.arrow({kScreenWidth - 17, kScreenHeight / 2}, {1, 0}, 12, kDim);
    ui.canvas.centred(kScreen.middle(), Text(zone).view(), kWhite);
    drawZoneMarks(ui.canvas, zone, kAccent);
    if (ui.button(kSmallerZones, "-"))
        zone = std::max(zone - kZoneStep, kMinZone);
    if (ui.button(kLargerZones, "+"))
        zone = std::min(zone + kZoneStep, kMaxZone);
    if (ui.back())
        leaveSettingsFor(state, Screen::Settings);
}

void showGyro(State& state, Ui& ui) {
    ui.page("Gyro axes");
    const Pixel middle{54, kHeaderHeight + kRowHeight};
    const auto offset = [](float degrees) { return static_cast<int>(std::clamp(degrees, -kFullTilt, kFullTilt) * 2); };
    ui.canvas.rounded(Rect{middle.x, middle.y}.inset(-42), kBlack);
    ui.canvas.outline(Rect{middle.x, middle.y}.inset(-offset(kDeadTilt)), 1, kPressed);
    ui.canvas.disc({middle.x + offset(state.lean().x), middle.y - offset(state.lean().y)}, 14, kAccent);
    ui.canvas.paragraph({108, middle.y - 20, 120, 60},
                        state.tilt.calibrated() ? "Tilt the board. The ball should roll downhill."
                                                : "Hold the board still for a moment.",
                        kDim, 1);
    const auto toggle = [&](int row, std::string_view name, bool& value) {
        value ^= ui.option(rowAt(row), name, value ? "On" : "Off");
    };
    toggle(2, "Swap axes", state.settings.swapAxes);
    toggle(3, "Flip sideways", state.settings.flipAcross);
    toggle(4, "Flip up-down", state.settings.flipAlong);
    if (ui.button(rowAt(5), "Calibrate gyro"))
        state.tilt.recalibrate();
    if (ui.back())
        leaveSettingsFor(state, Screen::Settings);
}

void showCalibration(State& state, Ui& ui) {
    const auto& progress = state.calibrating;
    ui.page("");
    ui.canvas.centred({kScreenWidth / 2, 100}, progress.missed ? "Once more" : "Calibrate touch", kAccent);
    ui.canvas.paragraph({12, 126, kScreenWidth - 24, 60}, "Hold a finger on the target, then lift it.", kWhite);
    for (std::size_t index = 0; index < kCalibrationTargets.size(); ++index)
        ui.canvas.disc({104 + 16 * static_cast<int>(index), 206}, 8, index <= progress.target ? kAccent : kPressed);
    ui.canvas.centred({kScreenWidth / 2, 236}, "The blue button skips this", kDim, 1);

    const Pixel target = kCalibrationTargets[progress.target];
    const Ink ink = state.touch.down() ? inkOf(Hue::Green) : kAccent;
    ui.canvas.disc(target, 32, ink);
    ui.canvas.disc(target, 26, kPaper);
    ui.canvas.fill({target.x - 22, target.y - 1, 44, 2}, ink);
    ui.canvas.fill({target.x - 1, target.y - 22, 2, 44}, ink);

    if (ui.gestures.click || ui.gestures.hold || !state.inputs.touchWorks)
        state.go(progress.next);
    else if (state.touch.lifted())
        takeCalibrationTouch(state, state.touch.place());
}

} // namespace sw::console
