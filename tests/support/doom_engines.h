// Has real Doom engines play a WAD's MAP01: the player runs straight ahead from the start for four seconds.
// An engine's exit status says nothing of how far it got, so its level statistics are read instead.
#pragma once

#include "support/freedoom.h"
#include "support/process.h"

namespace sw::test {

/// dsda-doom plays Hexen-format maps only by MBF21's rules.
enum class Demo { Vanilla, Mbf21 };

/// Medium skill, map 1, one player.
inline std::string demoHeader(Demo kind) {
    if (kind == Demo::Vanilla)
        return {109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0};
    constexpr std::size_t kOptions = 21;
    constexpr std::size_t kPlayers = 32;
    return std::string{'\xDD', 0x1D, 'M', 'B', 'F', '\xE6', 0, 2, 1, 1, 0, 0} + std::string(kOptions, 0) + '\1' +
           std::string(kPlayers - 1, 0);
}

/// With `pressingUse`, the player also taps the use key, seldom enough that a door opens between two taps.
inline Run playDemo(const ScratchFolder& folder, const std::string& engine, const std::string& wad,
                    std::vector<std::string> options, bool pressingUse = false, Demo kind = Demo::Vanilla) {
    std::string demo = demoHeader(kind);
    const std::string noTurn(kind == Demo::Vanilla ? 1 : 2, 0);
    for (int tic = 0; tic < 4 * 35; ++tic)
        demo += std::string{50, 0} + noTurn + (pressingUse && tic % 40 == 0 ? '\2' : '\0');
    folder.write("run.lmp", demo + '\x80');
    options.insert(options.end(), {"-iwad", freedoomPath(2), "-file", wad, "-nosound", "-timedemo", "run.lmp"});
    return runIn(folder, "/usr/games/" + engine, options);
}

/// `wad` is an absolute path.
inline bool dsdaReachesExit(const std::string& wad, bool pressingUse = false, Demo kind = Demo::Vanilla) {
    const ScratchFolder folder;
    const Run run = playDemo(folder, "dsda-doom", wad, {"-nodraw", "-levelstat"}, pressingUse, kind);
    if (run.status != 0)
        throw std::runtime_error("dsda-doom failed: " + run.err);
    return folder.has("levelstat.txt");
}

/// This one draws its frames too, within the original game's limits.
inline bool chocolateDoomReachesExit(const std::string& wad, bool pressingUse = false) {
    const ScratchFolder folder;
    const Run run =
        playDemo(folder, "chocolate-doom", wad, {"-nogui", "-noblit", "-statdump", "stats.txt"}, pressingUse);
    if (run.err.find("gametics") == std::string::npos)
        throw std::runtime_error("chocolate-doom did not finish the demo: " + run.err);
    return contentOf(folder / "stats.txt").find("Time:") != std::string::npos;
}

} // namespace sw::test
