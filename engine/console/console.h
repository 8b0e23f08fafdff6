// Everything that the board does above its drivers. What it draws and saves depends only on what it is given.
#pragma once

#include "console/state.h"
#include "console/touch_dropouts.h"

namespace sw::console {

/// In milliseconds: how long the button is held to choose, and to reach the touch calibration.
inline constexpr int kHoldToChoose = 500;
inline constexpr int kHoldToCalibrate = 3000;

/// Holds all of its memory, under 56 KiB, so do not put it on the board's stack.
class Console {
public:
    /// Starts as the board does. Both arguments outlive it. `pack` is aligned to 4, and may hold anything.
    Console(pack::SaveFlash& flash, std::span<const std::byte> pack);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Moves on to the time of `inputs` and draws every pixel. What `frame` held does not matter.
    void step(const Inputs& inputs, Frame& frame);

    /// For a preview: takes the panel to be that of `rawTouchAt`, not mirrored, and the gyro to have no bias. Leaves
    /// any first-start screen for the menu.
    void assumeCalibrated();
    void setControl(Control control);
    /// Goes straight into a level of the pack, or to the message that says why it cannot. A campaign goes on from
    /// there.
    void play(std::uint32_t level, MazeView view = MazeView::Above);
    /// Takes another pack, and reads the old one no more. A walk through a sector level goes on from where it is,
    /// if that is still inside, and a game in a maze starts again.
    void swapPack(std::span<const std::byte> pack);
    /// As the Save button of the maze editor, if that is open.
    void saveDraft();

    const State& state() const { return state_; }

private:
    void openPack(std::span<const std::byte> pack);
    Gestures gestures();

    State state_;
    TouchDropouts dropouts_;
    bool started_ = false;
    int buttonHeld_ = 0; ///< Milliseconds.
};

static_assert(sizeof(Console) < std::size_t{56} * 1024);

} // namespace sw::console
