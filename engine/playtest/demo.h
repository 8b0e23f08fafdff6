// Doom's demos: the .lmp files that hold a run's commands.
#pragma once

#include "playtest/run.h"

namespace sw::playtest {

struct DemoRun {
    Run run;                           ///< At tic 0, with the demo ahead.
    std::vector<std::string> warnings; ///< Why it may not play as it was recorded.
};

/// The name of the map that a demo is for, in the style of a game's names. Refuses what `openDemo` cannot read.
Result<std::string> mapOfDemo(std::string_view bytes, bool hasEpisodes);

/// Plays by the rules of the engine that recorded it. `map` is the scene's name, and a demo for another is refused;
/// with a name that is no slot such as E1M1 or MAP01, any will do. Messages do not name the file.
Result<DemoRun> openDemo(std::string_view bytes, const bsp::LiveScene& scene, const std::string& map);

struct SavedDemo {
    std::string bytes;
    std::vector<std::string> warnings; ///< Why an engine may not play it as it was played here.
};

/// The whole run, without monsters, in the version that the level's port records. Refuses one that did not begin at
/// the player start.
Result<SavedDemo> saveDemo(const Run& run);

} // namespace sw::playtest
