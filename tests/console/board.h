// A console with its flash, its screen and a finger.
#pragma once

#include "support/catch.h"
#include "support/finger.h"
#include "support/sample_packs.h"
#include "support/strict_flash.h"

namespace sw::test {

struct Board {
    explicit Board(std::string bytes, bool mirrored = false)
        : pack(std::move(bytes)), finger([this](const console::Inputs& inputs) { step(inputs); }, mirrored) {
        reboot();
    }

    void reboot() {
        console.emplace(flash, std::as_bytes(std::span(pack)));
        finger.wait();
    }
    void step(const console::Inputs& inputs) {
        const auto guards = screen->before;
        console->step(inputs, screen->frame);
        if (screen->before != guards || screen->after != guards)
            FAIL("drawn outside the frame");
    }
    void play(std::uint32_t level = 0, console::MazeView view = console::MazeView::Above) {
        console->assumeCalibrated();
        console->play(level, view);
        finger.wait();
    }

    const console::State& state() const { return console->state(); }
    console::Screen shown() const { return state().screen; }
    std::string message() const {
        return std::string(state().message.title) + ": " + std::string(state().message.text.view());
    }
    const pacman::PacmanState& pacman() const { return std::get<console::MazeGame>(state().game).state(); }
    const console::SectorGame& sectors() const { return std::get<console::SectorGame>(state().game); }
    world::Place player() const { return sectors().place(); }
    const console::Frame& frame() const { return screen->frame; }
    /// The pixels of that ink.
    int count(console::Ink ink, console::Rect area) const {
        int found = 0;
        for (int y = area.y; y < area.bottom(); ++y)
            for (int x = area.x; x < area.right(); ++x)
                found += frame().pixels[y * console::kScreenWidth + x] == ink ? 1 : 0;
        return found;
    }

    struct GuardedFrame {
        std::array<std::uint64_t, 1024> before{};
        console::Frame frame{};
        std::array<std::uint64_t, 1024> after{};
    };

    std::string pack;
    StrictFlash flash;
    std::unique_ptr<GuardedFrame> screen = std::make_unique<GuardedFrame>();
    std::optional<console::Console> console;
    Finger finger;
};

} // namespace sw::test
