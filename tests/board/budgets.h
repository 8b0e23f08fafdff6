// The scenes whose instructions a frame are held to a budget, counted on the emulated board.
#pragma once

#include "console/steering.h"
#include "edit/maze_generator.h"
#include "twins.h"

#include <cmath>

namespace sw::test {

struct FrameCost {
    std::string scene;
    std::uint64_t budget = 0;
    bool meanCounts = false; ///< Or else the worst frame does.
    std::uint64_t mean = 0;
    std::uint64_t worst = 0;
    double busMicroseconds = 0; ///< Of the frame that waits longest.
};

/// The worst frame of a maze from above.
inline constexpr std::uint64_t kAboveBudget = 500'000;
/// Means for a sector level, which allow about 65 and 33 frames a second.
inline constexpr std::uint64_t kUsualBudget = 1'700'000;
inline constexpr std::uint64_t kLargestBudget = 3'400'000;

/// In milliseconds. A turn in long frames is over sooner. Each has three tics or more, so it errs on the high side.
inline constexpr int kUsualFrame = 32;
inline constexpr int kLongFrame = 100;

/// Runs one more frame, which is on `screen`. `cost.mean` gets the sum of the frames.
inline void countFrame(FrameCost& cost, Twins& twins, int frameMilliseconds, console::Screen screen) {
    twins.finger.inputs.milliseconds += frameMilliseconds - Finger::kFrameMilliseconds;
    twins.finger.wait();
    if (twins.shown() != screen)
        throw std::runtime_error(cost.scene + " is not being played");
    cost.mean += twins.board->instructions();
    cost.worst = std::max(cost.worst, twins.board->instructions());
    const emulator::BusTime buses = twins.board->busTime();
    cost.busMicroseconds = std::max(cost.busMicroseconds, buses.i2c + buses.spi);
}

/// Plays with a finger on the right of the screen, until `done(frames)`.
inline FrameCost costOf(FrameCost cost, Twins& twins, int frameMilliseconds, const std::function<bool(int)>& done) {
    twins.finger.hold(kRightOfScreen, 6);
    int frames = 0;
    do {
        countFrame(cost, twins, frameMilliseconds, console::Screen::Playing);
    } while (!done(++frames));
    cost.mean /= frames;
    return cost;
}

inline FrameCost costOfMaze(const std::string& name, console::MazeView view) {
    const bool above = view == console::MazeView::Above;
    Twins twins(packOf({{sampleLevel(name)}}));
    twins.tap({console::rowAt(0), console::rowAt(above ? 3 : 4)});
    if (view == console::MazeView::Chase)
        twins.tap({console::kPauseButton, console::rowAt(2)});
    while (twins.pacman().phase == pacman::Phase::Ready)
        twins.idle(1);
    constexpr std::array kViewNames{", from above", ", in first person", ", chase camera"};
    return costOf({name + kViewNames[static_cast<std::size_t>(view)], above ? kAboveBudget : 1'500'000U}, twins,
                  kUsualFrame, [](int frames) { return frames == 40; });
}

/// Leaves the menu alone until the attract mode begins.
inline void awaitDemo(Twins& twins) {
    for (int waited = 0; twins.shown() != console::Screen::Attract; waited += kLongFrame) {
        if (waited > 2 * console::kIdleBeforeDemo)
            throw std::runtime_error("no demo has begun");
        twins.idle(1);
    }
}

/// Over the bot's first seconds in the largest maze, with all the ghosts that there can be.
inline FrameCost costOfDemo(int frameMilliseconds) {
    constexpr int kFrames = 60;
    MazeRules rules = MazeRules::fullArcade();
    rules.ghostCount = kMaxGhosts;
    Twins twins(packOf({{Level{edit::generateMaze(pack::kMaxMazeSide, pack::kMaxMazeSide, 1).withRules(rules)}}}));
    awaitDemo(twins);
    twins.idle(pacman::kReadyTicks * 10 / pacman::kTicksPerSecond);
    FrameCost cost{"The attract mode, 64x64", kAboveBudget};
    for (int frame = 0; frame < kFrames; ++frame)
        countFrame(cost, twins, frameMilliseconds, console::Screen::Attract);
    cost.mean /= kFrames;
    return cost;
}

/// Over a full turn at the start.
inline FrameCost costOfTurn(const FrameCost& cost, const formats::OutputLevel& level, int frameMilliseconds) {
    Twins twins(packOf({level}));
    twins.tap({console::rowAt(0)});
    float turned = 0;
    std::optional<float> before;
    return costOf(cost, twins, frameMilliseconds, [&](int) {
        const float angle = world::toDegrees(twins.player().angle);
        turned += std::abs(std::remainder(angle - before.value_or(angle), 360.0F));
        before = angle;
        return turned >= 360;
    });
}

inline FrameCost costOfFreedoomMap(const std::string& name, std::uint64_t budget, int frameMilliseconds) {
    const auto assets = freedoomFile(name.starts_with("MAP") ? 2 : 1).assets();
    return costOfTurn({"Freedoom " + name, budget, true}, {Level{freedoomMap(name), name}, name, assets},
                      frameMilliseconds);
}

/// `frameMilliseconds` is for the sector levels.
inline std::vector<FrameCost> frameCosts(int frameMilliseconds) {
    std::vector<FrameCost> costs;
    using enum console::MazeView;
    for (const console::MazeView view : {Above, FirstPerson, Chase})
        for (const char* name : {"maze", "maze-harbour", "maze-rings"})
            costs.push_back(costOfMaze(name, view));
    costs.push_back(costOfDemo(frameMilliseconds));
    for (const char* name : {"five-rooms", "showcase"})
        costs.push_back(costOfTurn({name, kUsualBudget, true}, {sampleLevel(name)}, frameMilliseconds));
    // The median map by its size, and then the two that cost most.
    costs.push_back(costOfFreedoomMap("E4M1", kUsualBudget, frameMilliseconds));
    for (const char* name : {"E3M4", "MAP03"})
        costs.push_back(costOfFreedoomMap(name, kLargestBudget, frameMilliseconds));
    return costs;
}

} // namespace sw::test
