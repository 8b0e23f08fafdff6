// A scripted player, for whatever runs the console. A test that includes this links `console`.
#pragma once

#include "console/console.h"
#include "console/screens.h"

#include <functional>
#include <random>

namespace sw::test {

/// The middle of a cell of an 11x11 maze in the board's editor.
constexpr console::Pixel smallMazePixel(CellPos cell) {
    const console::Pixel middle = console::kEditorArea.middle();
    return {middle.x + (cell.column - 5) * console::kEditorTile, middle.y + (cell.row - 5) * console::kEditorTile};
}

class Finger {
public:
    static constexpr int kFrameMilliseconds = 16;

    /// `frame` runs one frame with the readings that it is given.
    explicit Finger(std::function<void(const console::Inputs&)> frame, bool mirrored = false)
        : frame_(std::move(frame)), mirrored_(mirrored) {}

    void wait(int frames = 1) {
        for (; frames > 0; --frames) {
            inputs.milliseconds += kFrameMilliseconds;
            frame_(inputs);
        }
    }

    /// Leaves the finger down.
    void hold(console::Pixel at, int frames) {
        for (; frames > 0; --frames) {
            const auto within = [&](int first, int count) { return first + static_cast<int>(random_() % count); };
            const bool jump = jumpEvery > 0 && ++samples_ % jumpEvery == 0;
            const int x = jump ? within(0, console::kScreenWidth) : within(at.x - scatter, 2 * scatter + 1);
            const int y = jump ? within(0, console::kScreenHeight) : within(at.y - scatter, 2 * scatter + 1);
            inputs.touch = console::rawTouchAt(std::clamp(x, -15, 255), std::clamp(y, -15, 335), mirrored_);
            wait();
        }
    }
    /// Comes down on the first corner, and goes round the others by `speed` pixels a frame. Leaves the finger down.
    void slide(std::initializer_list<console::Pixel> corners, int speed) {
        console::Pixel at = *corners.begin();
        hold(at, 1);
        for (const console::Pixel corner : corners) {
            while (at != corner) {
                at = {std::clamp(corner.x, at.x - speed, at.x + speed),
                      std::clamp(corner.y, at.y - speed, at.y + speed)};
                hold(at, 1);
            }
        }
    }
    void lift() {
        inputs.touch.reset();
        wait(4);
    }
    void tap(console::Pixel at, int frames = 8) {
        hold(at, frames);
        lift();
    }
    void tap(console::Rect control) { tap(control.middle()); }

    /// On the calibration screen.
    void calibrate() {
        for (const console::Pixel target : console::kCalibrationTargets)
            tap(target, 12);
    }

    void press(int milliseconds = 50) {
        inputs.button = true;
        wait(milliseconds / kFrameMilliseconds + 1);
        inputs.button = false;
        wait(2);
    }

    /// Tips the board by so many degrees more, about the gyroscope's axes, in ten frames.
    void tip(int aboutX, int aboutY) {
        const console::RawGyro still = inputs.gyro.value_or(console::RawGyro{});
        const auto rate = [](int bias, int degrees) {
            return static_cast<std::int16_t>(bias +
                                             degrees * (100'000'000 / kFrameMilliseconds / console::kGyroMicrodegrees));
        };
        inputs.gyro = {rate(still.x, aboutX), rate(still.y, aboutY)};
        wait(10);
        inputs.gyro = still;
    }

    console::Inputs inputs{.gyro = console::RawGyro{}};
    int scatter = 0;   ///< Pixels either way.
    int jumpEvery = 0; ///< One sample in so many lands anywhere. 0 is never.

private:
    std::function<void(const console::Inputs&)> frame_;
    bool mirrored_;
    int samples_ = 0;
    std::mt19937 random_;
};

} // namespace sw::test
