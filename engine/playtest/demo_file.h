// The bytes of a demo: Doom 1.9's, Boom 2.02's or MBF21's.
#pragma once

#include "level/error.h"
#include "world/command.h"
#include "world/map.h"

#include <vector>

namespace sw::playtest {

/// Of one player.
struct DemoFile {
    world::Engine engine = world::Engine::Doom;
    int skill = 3; ///< From 1 to 5.
    int episode = 1;
    int map = 1;
    bool monsters = false;
    bool unusualOptions = false; ///< Deathmatch, recoil, or no friction or wind.
    bool changesWeapon = false;
    std::uint32_t seed = 0;
    std::vector<world::Command> commands; ///< Without those during which the game was paused.
};

Result<DemoFile> readDemoFile(std::string_view bytes);
/// With the usual options. A turn is rounded down to what the version holds.
std::string demoFileBytes(const DemoFile& demo);

} // namespace sw::playtest
