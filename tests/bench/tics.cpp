// A tic of play beside dsda-doom's, and the time that going back takes.
#include "bench.h"
#include "playtest/run.h"
#include "programs.h"
#include "stress_maps.h"

#include <chrono>

namespace sw::bench {
namespace {

constexpr int kTenMinutes = 10 * 60 * world::kTicsPerSecond;
/// The tic before a keyframe is the farthest from the one that going back must play on from.
constexpr int kWorstTic = 1023;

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

playtest::Game started(const bsp::LiveScene& scene) {
    return test::must(playtest::Game::start(scene, {.map = "MAP12"}));
}

void playAll(playtest::Game& game, const test::Commands& commands) {
    for (const world::Command& command : commands)
        game.advance(command);
}

/// The first walk of over ten minutes that ends in no death and no exit, after which tics would cost less.
test::Commands longWalk(const std::vector<bsp::LiveScene>& scenes) {
    for (unsigned seed = 1; seed < 1000; ++seed) {
        test::Commands commands;
        test::Dice dice(seed);
        test::wander(commands, dice, kTenMinutes + kWorstTic);
        const auto lasts = [&](const bsp::LiveScene& scene) {
            playtest::Game game = started(scene);
            playAll(game, commands);
            return game.status().ending == playtest::Ending::None;
        };
        if (std::ranges::all_of(scenes, lasts))
            return commands;
    }
    throw std::runtime_error("every walk ends early");
}

struct PlayTimes {
    double ticUs = 0;
    double startMs = 0;
    double backMs = 0;
};

PlayTimes playTimes(const bsp::LiveScene& scene, const test::Commands& commands) {
    const auto start = [&] { return started(scene); };
    const double playMs = leastMs(start, [&](playtest::Game& game) { playAll(game, commands); });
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
    const std::vector scenes{bsp::LiveScene(maps.largest), bsp::LiveScene(maps.tenfold)};
    const test::Commands commands = longWalk(scenes);
    const PlayTimes largest = playTimes(scenes[0], commands);
    const PlayTimes tenfold = playTimes(scenes[1], commands);
    const double theirs = dsdaTicUs(test::ScratchFolder(), commands);
    fmt::print("| Play | MAP12 | Tenfold | dsda-doom, MAP12 |\n|---|--:|--:|--:|\n");
    fmt::print("| A tic | {:.2f} µs | {:.2f} µs | {:.2f} µs |\n", largest.ticUs, tenfold.ticUs, theirs);
    fmt::print("| Going back ten minutes | {:.2f} ms | {:.2f} ms | |\n", largest.backMs, tenfold.backMs);
    fmt::print("| Starting | {:.2f} ms | {:.2f} ms | |\n", largest.startMs, tenfold.startMs);
}

} // namespace sw::bench
