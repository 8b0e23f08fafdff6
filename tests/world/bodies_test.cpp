// The player, voodoo dolls and barrels among forces and in real maps, against dsda-doom.
#include "arena.h"
#include "dsda.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr int kBarrel = 2035;
constexpr std::uint16_t kFrictionAndWind = 0x300;

/// The player starts on the target, and a doll where the player did.
Arena arenaWithDoll(const std::string& port) {
    Arena arena(port);
    arena.thing(320, 30, doom::kPlayerStart, 180);
    return arena;
}

Commands wandering(unsigned seed, int tics, bool armed = false) {
    Commands commands;
    Dice dice(seed);
    wander(commands, dice, tics, armed);
    return commands;
}

} // namespace

TEST_CASE("wind, currents, pushers, ice and mud move the player as in dsda-doom") {
    const std::string port = GENERATE("boom", "mbf21");
    // The length and the way of the line decide the force.
    for (const auto& [special, length] :
         {std::pair(223, 60), {223, 190}, {224, 150}, {225, 90}, {226, 170}, {253, 100}}) {
        INFO(port << " " << special << " " << length);
        Arena arena(port);
        for (const SectorId sector : {Arena::kStart, Arena::kBehind, Arena::kTarget}) {
            arena.records.sectors.modify(sector).tag = Arena::kTag;
            arena.records.sectors.modify(sector).special = kFrictionAndWind;
        }
        const Commands commands = wandering(special + length, 700);
        const SectorLevel calm = arena.thing(200, 90, 5001).thing(350, 30, 5002).level();
        const auto corner = [&](int x, int y) { return arena.records.vertices.add({Point::units(x, y)}); };
        const SideId side = arena.records.sides.add({arena.records.sectors.add({})});
        arena.records.lines.add({corner(0, 400),
                                 corner(length * 4 / 5, 400 + length * 3 / 5),
                                 side,
                                 {},
                                 doom::kBlocking,
                                 static_cast<std::uint16_t>(special),
                                 Arena::kTag});
        CHECK(compareWithDsda(arena.level(), commands).difference == kNoDifference);

        const auto placeAfter = [&](const SectorLevel& level) {
            playtest::Game game = must(playtest::Game::start(bsp::LiveScene(level), {}));
            for (const world::Command& command : std::span(commands).first(100))
                game.advance(command);
            return game.state().playerBody()->place;
        };
        CHECK(placeAfter(arena.level()) != placeAfter(calm));
    }
}

TEST_CASE("a conveyor takes a voodoo doll over lines and to a key, as in dsda-doom") {
    const std::string port = GENERATE("boom", "mbf21");
    // Steadily, with a lift, and faster as a floor sinks.
    for (const int conveyor : {252, 247, 216}) {
        INFO(port << " " << conveyor);
        Arena arena = arenaWithDoll(port);
        for (const std::uint32_t sector : {4, 5, 6})
            arena.records.sectors.modify({sector}).tag = 9;
        // The target's north side points east, and has the target in front.
        Linedef& north = arena.records.lines.modify({1});
        north.special = static_cast<std::uint16_t>(conveyor);
        north.tag = 9;
        arena.special(88, 256).special(81, 64).special(91, 128).thing(100, 100, 2014).thing(90, 20, kBarrel);
        Commands commands = wandering(conveyor, 900);
        commands.insert(commands.begin(), 20, {.forward = world::kWalkForward});
        const Comparison played = compareWithDsda(arena.level(), commands);
        CHECK(played.difference == kNoDifference);
        CHECK(played.movedSector);
    }
}

TEST_CASE("barrels that are shot or crushed burst, and throw the player back, as in dsda-doom") {
    Arena arena;
    arena.special(73).thing(130, 70, kBarrel).thing(190, 20, kBarrel).thing(300, 100, kBarrel).thing(-60, 64, 2019);
    Commands commands;
    hold(commands, 90, {.fire = true});
    Dice dice(GENERATE(1, 2));
    wander(commands, dice, 700, true);
    const Comparison played = compareWithDsda(arena.level(), commands, "MAP01", GENERATE(1, 4));
    CHECK(played.difference == kNoDifference);
    CHECK(played.hurt);
}

TEST_CASE("a crusher that catches a voodoo doll hurts the player, as in dsda-doom") {
    Arena arena;
    arena.records.things.modify({0}).at = Point::units(290, 30);
    const Comparison played =
        compareWithDsda(arena.special(73).thing(24, 64, doom::kPlayerStart).level(), tourOfArena(1));
    CHECK(played.difference == kNoDifference);
    CHECK(played.hurt);
}

TEST_CASE("walks in Freedoom's maps go as in dsda-doom") {
    for (const std::string map : {"E1M1", "E2M3", "E4M7", "MAP05", "MAP12", "MAP27"}) {
        INFO(map);
        CHECK(compareWithDsda(freedoomMap(map), wandering(map.back(), 700), map).difference == kNoDifference);
    }
}
