#include "playtest/demo_file.h"

#include <algorithm>

namespace sw::playtest {
namespace {

using world::Engine;

constexpr unsigned kEndMark = 0x80;
// A command's buttons. With `kSpecial`, the other bits mean other things.
constexpr unsigned kFire = 0x01;
constexpr unsigned kUse = 0x02;
constexpr unsigned kChangeWeapon = 0x04;
constexpr unsigned kWeapon = 0x38;
constexpr unsigned kDrawPistol = kChangeWeapon | 0x08;
constexpr unsigned kSpecial = 0x80;
constexpr unsigned kSpecialKind = 0x03;
constexpr unsigned kPause = 0x01;

/// Where a version's header has each byte. 0 is for one that it lacks.
struct DemoLayout {
    Engine engine;
    unsigned version;
    std::string_view signature;
    std::size_t skill; ///< The episode, the map and the deathmatch mode follow it.
    std::size_t noMonsters;
    std::size_t seed;
    std::size_t recoil;
    std::size_t friction;
    std::size_t pushers;
    std::size_t players; ///< With MBF21, its compatibility options come first, after their count.
    std::size_t playerCount;
    std::size_t commandSize;
};

constexpr std::array<DemoLayout, 3> kDemoLayouts{{
    {Engine::Doom, 109, "", 1, 7, 0, 0, 0, 0, 9, 4, 4},
    {Engine::Boom, 202,
     "\x1D"
     "Boom\xE6",
     8, 21, 23, 15, 14, 16, 77, 32, 4},
    {Engine::Mbf21, 221, "\x1DMBF\xE6", 7, 17, 18, 13, 0, 0, 33, 32, 5},
}};

/// MBF21 has 25 options, and these of them are on unless a map says otherwise.
constexpr std::size_t kMbf21Options = 25;
constexpr std::array<std::size_t, 5> kMbf21OptionsOn{12, 15, 21, 22, 24};
/// Whether monsters remember and fight each other, and whether the view bobs.
constexpr std::array<std::size_t, 2> kBoomSettingsOn{13, 18};
constexpr std::array<std::size_t, 3> kMbf21SettingsOn{12, 14, 22};

unsigned byteAt(std::string_view bytes, std::size_t place) {
    return static_cast<unsigned char>(bytes[place]);
}

std::string versionName(unsigned version) {
    if (version < 5)
        return "Doom 1.2 or earlier, Heretic or Hexen";
    if (version >= 104 && version <= 111)
        return fmt::format("Doom 1.{}", version == 111 ? 91 : version - 100);
    if (version >= 200 && version <= 214)
        return fmt::format("{} (version {})", version < 203 ? "an earlier Boom" : "MBF or PrBoom", version);
    return "";
}

Result<void> readCommands(std::string_view bytes, std::size_t place, const DemoLayout& layout, DemoFile& demo) {
    bool paused = false;
    for (; place >= bytes.size() || byteAt(bytes, place) != kEndMark; place += layout.commandSize) {
        if (place + layout.commandSize > bytes.size())
            return badInput("the demo is cut short at byte {}, after {} tics: it has no end mark", bytes.size(),
                            demo.commands.size());
        const std::size_t last = place + layout.commandSize - 1;
        unsigned buttons = byteAt(bytes, last);
        if ((buttons & kSpecial) != 0) {
            paused = paused != ((buttons & kSpecialKind) == kPause);
            buttons = 0;
        }
        const unsigned fineTurn = layout.engine == Engine::Mbf21 ? byteAt(bytes, place + 2) : 0;
        const bool drawsPistol = (buttons & (kChangeWeapon | kWeapon)) == kDrawPistol;
        demo.changesWeapon = demo.changesWeapon || ((buttons & kChangeWeapon) != 0 && !drawsPistol);
        if (!paused)
            demo.commands.push_back({.forward = static_cast<std::int8_t>(bytes[place]),
                                     .sideways = static_cast<std::int8_t>(bytes[place + 1]),
                                     .turn = static_cast<std::int16_t>(byteAt(bytes, last - 1) << 8 | fineTurn),
                                     .use = (buttons & kUse) != 0,
                                     .fire = (buttons & kFire) != 0,
                                     .drawsPistol = drawsPistol});
    }
    return {};
}

} // namespace

Result<DemoFile> readDemoFile(std::string_view bytes) {
    if (bytes.empty())
        return badInput("the demo is empty");
    const auto* layout = std::ranges::find(kDemoLayouts, byteAt(bytes, 0), &DemoLayout::version);
    if (layout == kDemoLayouts.end()) {
        const std::string name = versionName(byteAt(bytes, 0));
        const std::string what =
            name.empty() ? fmt::format("this is no demo of a known version (its first byte is {})", byteAt(bytes, 0))
                         : fmt::format("the demo is of {}", name);
        return badInput(
            "{}; those of Doom 1.9, Boom 2.02 and MBF21 can be played, so record it with -complevel 2, 3, 9 or 21",
            what);
    }
    std::size_t players = layout->players;
    if (layout->engine == Engine::Mbf21 && bytes.size() > players)
        players += byteAt(bytes, players - 1);
    if (bytes.size() < players + layout->playerCount)
        return badInput("the demo is cut short at byte {}, within its header", bytes.size());
    if (!bytes.substr(1).starts_with(layout->signature))
        return badInput("the demo is damaged at byte 1: it lacks its version's signature");
    if (byteAt(bytes, layout->skill) >= rules::kSkills)
        return badInput("the demo is damaged at byte {}: there is no skill {}", layout->skill,
                        byteAt(bytes, layout->skill) + 1);
    const std::string_view playing = bytes.substr(players, kDemoLayouts[0].playerCount);
    if (playing[0] == 0 || std::ranges::count(playing, 0) != std::ssize(playing) - 1)
        return badInput("the demo is not of player 1 alone (see byte {}); only such a one can be played", players);

    const auto isOn = [&](std::size_t place) { return place != 0 && bytes[place] != 0; };
    const auto isOff = [&](std::size_t place) { return place != 0 && bytes[place] == 0; };
    DemoFile demo{.engine = layout->engine,
                  .skill = static_cast<int>(byteAt(bytes, layout->skill)) + 1,
                  .episode = static_cast<int>(byteAt(bytes, layout->skill + 1)),
                  .map = static_cast<int>(byteAt(bytes, layout->skill + 2)),
                  .monsters = isOff(layout->noMonsters),
                  .unusualOptions = isOn(layout->skill + 3) || isOn(layout->recoil) || isOff(layout->friction) ||
                                    isOff(layout->pushers)};
    for (std::size_t place = layout->seed; layout->seed != 0 && place < layout->seed + sizeof demo.seed; ++place)
        demo.seed = demo.seed << 8 | byteAt(bytes, place);
    return readCommands(bytes, players + layout->playerCount, *layout, demo).map([&] { return std::move(demo); });
}

std::string demoFileBytes(const DemoFile& demo) {
    const DemoLayout& layout = *std::ranges::find(kDemoLayouts, demo.engine, &DemoLayout::engine);
    const std::size_t options = demo.engine == Engine::Mbf21 ? kMbf21Options : 0;
    std::string bytes(layout.players + options + layout.playerCount, 0);
    const auto put = [&](std::size_t place, unsigned value) {
        if (place != 0)
            bytes[place] = static_cast<char>(value);
    };
    bytes[0] = static_cast<char>(layout.version);
    bytes.replace(1, layout.signature.size(), layout.signature);
    put(layout.skill, demo.skill - 1);
    put(layout.skill + 1, demo.episode);
    put(layout.skill + 2, demo.map);
    put(layout.noMonsters, demo.monsters ? 0 : 1);
    put(layout.friction, 1);
    put(layout.pushers, 1);
    put(layout.players + options, 1);
    for (std::size_t place = 0; layout.seed != 0 && place < sizeof demo.seed; ++place)
        put(layout.seed + place, demo.seed >> (24 - 8 * place));
    if (demo.engine == Engine::Boom)
        for (const std::size_t place : kBoomSettingsOn)
            put(place, 1);
    if (demo.engine == Engine::Mbf21) {
        for (const std::size_t place : kMbf21SettingsOn)
            put(place, 1);
        put(layout.players - 1, kMbf21Options);
        for (const std::size_t option : kMbf21OptionsOn)
            put(layout.players + option, 1);
    }
    for (const world::Command& command : demo.commands) {
        bytes += {static_cast<char>(command.forward), static_cast<char>(command.sideways)};
        if (demo.engine == Engine::Mbf21)
            bytes += static_cast<char>(command.turn);
        bytes += {static_cast<char>(command.turn >> 8),
                  static_cast<char>((command.use ? kUse : 0) | (command.fire ? kFire : 0) |
                                    (command.drawsPistol ? kDrawPistol : 0))};
    }
    return bytes + static_cast<char>(kEndMark);
}

} // namespace sw::playtest
