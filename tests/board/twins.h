// The emulated board beside the native console, which the editor's Board dock runs. Both get the same inputs, and
// any pixel in which they differ throws. So the console's state also tells what the board is showing.
#pragma once

#include "emulator/board.h"
#include "support/finger.h"
#include "support/sample_packs.h"
#include "support/strict_flash.h"

namespace sw::test {

inline constexpr console::Pixel kRightOfScreen{200, 160};

/// Of a board whose touch panel has been calibrated, and nothing else.
inline const emulator::Saves& calibratedSaves() {
    static const emulator::Saves saves = [] {
        StrictFlash flash;
        console::Console native(flash, {});
        console::Frame frame{};
        Finger finger([&](const console::Inputs& inputs) { native.step(inputs, frame); });
        finger.wait();
        finger.calibrate();
        return flash.words;
    }();
    return saves;
}

class Twins {
public:
    explicit Twins(std::string bytes, emulator::Saves saved = calibratedSaves(), emulator::Parts fitted = {},
                   bool mirrored = false)
        : pack(std::move(bytes)), saves(std::move(saved)), parts(std::move(fitted)),
          finger([this](const console::Inputs& inputs) { step(inputs); }, mirrored) {
        reboot();
    }

    /// With `pack`, `saves` and `parts` as they are now. Shows the first frame.
    void reboot() {
        board.emplace(pack, saves, parts);
        flash_.words = saves;
        packSectors_ = pack;
        packSectors_.resize(pack::kMaxSize, '\xFF');
        native_.emplace(flash_, std::as_bytes(std::span(packSectors_)));
        finger.inputs.touch.reset();
        finger.wait();
    }

    void tap(std::initializer_list<console::Rect> controls) {
        for (const console::Rect control : controls)
            finger.tap(control);
    }

    /// Lets time pass in frames of 100 ms.
    void idle(int frames) {
        for (; frames > 0; --frames) {
            finger.inputs.milliseconds += 100 - Finger::kFrameMilliseconds;
            finger.wait();
        }
    }

    const console::State& state() const { return native_->state(); }
    console::Screen shown() const { return state().screen; }
    const pacman::PacmanState& pacman() const { return std::get<console::MazeGame>(state().game).state(); }
    world::Place player() const { return std::get<console::SectorGame>(state().game).place(); }
    bool savedAlike() const { return saves == flash_.words; }

    std::string pack;
    emulator::Saves saves;
    emulator::Parts parts;
    std::optional<emulator::Board> board;
    Finger finger;
    std::function<void()> afterFrame;

private:
    void step(console::Inputs inputs) {
        board->step(inputs);
        const emulator::Parts& now = board->parts();
        inputs.touchWorks = now.i2c != emulator::Parts::I2c::NoAnswer && now.i2c != emulator::Parts::I2c::ClockStuck;
        inputs.touchMirrored = parts.gyroId == 0xD3;
        console::setGyroSamples(inputs, board->gyroSamples());
        inputs.gyroWorks = now.gyroId != 0x00 && now.gyroId != 0xFF;
        native_->step(inputs, frame_);
        const auto colourOf = [this](std::uint8_t ink) { return frame_.colours[ink].packed(); };
        if (!std::ranges::equal(board->screen(), frame_.pixels, {}, {}, colourOf))
            throw std::runtime_error(fmt::format("the board's frame differs from the console's at {} ms, on screen {}",
                                                 inputs.milliseconds, static_cast<int>(shown())));
        if (afterFrame)
            afterFrame();
    }

    StrictFlash flash_;
    std::string packSectors_;
    std::optional<console::Console> native_;
    console::Frame frame_{};
};

} // namespace sw::test
