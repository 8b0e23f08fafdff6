// A tic of play beside dsda-doom's, and the time that going back takes.
#include "bench.h"
#include "playtest/run.h"
#include "programs.h"
#include "stress_maps.h"

#include <chrono>

namespace sw::bench {
namespace {

constexpr int kTenMinutes = 10 * 60 * world::kTicsPerSecond;

/// The least of several runs. `prepare` makes what `work` then takes.
double leastMs(auto prepare, auto work) {
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 7; ++run) {
        auto subject = prepare();
        const auto start = std::chrono::steady_clock::now();
        work(subject);
        least = std::min(least,
                         std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

struct PlayTimes {
    double ticUs = 0;
    double startMs = 0;
    double backMs = 0;
};

PlayTimes playTimes(const SectorLevel& level, const test::Commands& commands) {
    const bsp::LiveScene scene(level);
    const auto start = [&] { return test::must(playtest::Game::start(scene, {.map = "MAP12"})); };
    const double playMs = leastMs(start, [&](playtest::Game& game) {
        for (const world::Command& command : commands)
            game.advance(command);
        if (game.status().ending != playtest::Ending::None)
            throw std::runtime_error("the walk has ended early");
    });
    // It goes to the tic before a keyframe, which is the farthest from the one that it must play on from.
    constexpr int kWorstTic = 1023;
    playtest::Run run(start(), commands);
    const auto atEnd = [&] {
        run.seek(run.length());
        return &run;
    };
    return {playMs * 1000 / static_cast<double>(commands.size()), leastMs([] { return 0; }, [&](int) { start(); }),
            leastMs(atEnd, [&](playtest::Run* played) { played->seek(kWorstTic); })};
}

} // namespace

void tics() {
    const StressMaps maps;
    test::Commands commands;
    test::Dice dice(1);
    test::wander(commands, dice, kTenMinutes + 1024);
    const PlayTimes largest = playTimes(maps.largest, commands);
    const PlayTimes tenfold = playTimes(maps.tenfold, commands);
    const double theirs = dsdaTicUs(test::ScratchFolder(), commands);
    fmt::print("| Play | MAP12 | Tenfold | dsda-doom, MAP12 |\n|---|--:|--:|--:|\n");
    fmt::print("| A tic | {:.2f} µs | {:.2f} µs | {:.2f} µs |\n", largest.ticUs, tenfold.ticUs, theirs);
    fmt::print("| Going back ten minutes | {:.2f} ms | {:.2f} ms | |\n", largest.backMs, tenfold.backMs);
    fmt::print("| Starting | {:.2f} ms | {:.2f} ms | |\n", largest.startMs, tenfold.startMs);
}

} // namespace sw::bench
