// A level plays from a pack as it does on the desktop.
#include "../world/arena.h"
#include "formats/flash/carried_level.h"
#include "formats/flash/pack_reader.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "playtest/game.h"
#include "support/catch.h"
#include "support/sample_packs.h"
#include "world/triggers.h"

#include <cstring>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

/// The first level of a pack, in play.
struct PackedGame {
    explicit PackedGame(Bytes pack) : bytes(std::move(pack)), map(must(openPack(bytes)).level(0)) {
        REQUIRE(world::State::sizeFor(map.facts().capacity) <= memory.size());
        REQUIRE(world::start(state, {}));
    }

    Bytes bytes;
    pack::PackMap map;
    std::vector<std::byte> memory{pack::kStateRam};
    world::State state{map, memory};
};

template <class Range>
bool haveSameBytes(const Range& one, const Range& other) {
    return one.size() == other.size() &&
           (one.size() == 0 || std::memcmp(&one[0], &other[0], one.size() * sizeof one[0]) == 0);
}

/// The lists differ only in the room that is left in them.
bool isSameGame(const world::State& one, const world::State& other) {
    return haveSameBytes(std::span(&one.summary, 1), std::span(&other.summary, 1)) &&
           haveSameBytes(one.changedSectors, other.changedSectors) && haveSameBytes(one.movers, other.movers) &&
           haveSameBytes(one.lights, other.lights) && haveSameBytes(one.bodies, other.bodies) &&
           haveSameBytes(one.drives, other.drives) && haveSameBytes(one.triggers, other.triggers) &&
           haveSameBytes(one.fates, other.fates);
}

/// Play does not mind the look, and the flat one is baked soonest.
Level withoutPictures(Level level) {
    Records records = level.asSectors().records();
    records.look = LevelLook::Flat;
    level.content = level.asSectors().with(std::move(records));
    return level;
}

struct Twins {
    explicit Twins(const Level& level, const std::shared_ptr<const Assets>& assets = {})
        : desktop(must(playtest::Game::start(bsp::LiveScene(level.asSectors(), assets), {level.name}))),
          board(packOf({{withoutPictures(level), "", assets}})) {}

    void expectSameRun(const Commands& commands) {
        for (const world::Command& command : commands) {
            desktop.advance(command);
            world::advance(board.state, command);
            if (!isSameGame(board.state, desktop.state()))
                FAIL("the games differ after tic " << desktop.tic());
        }
        CHECK(board.state.summary.tic > 0);
    }

    playtest::Game desktop;
    PackedGame board;
};

} // namespace

TEST_CASE("a wandering run through a Freedoom map is the same from a pack as on the desktop, in every tic") {
    const std::string name = GENERATE("E1M1", "E2M5", "E4M7", "MAP05", "MAP12", "MAP28");
    INFO(name);
    Dice dice(4);
    Commands commands;
    wander(commands, dice, 2500, true);
    Twins({freedoomMap(name), name}).expectSameRun(commands);
}

TEST_CASE("every special of every Freedoom map finds room on the board, and does what it does on the desktop") {
    const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    for (const Level& level : freedoomMaps()) {
        INFO(level.name);
        Twins twins(level, assets[level.name.starts_with("MAP") ? 1 : 0]);
        for (const auto& [id, line] : level.sectorLevel()->lines()) {
            const world::Index trigger = twins.board.map.line(id.value).trigger;
            if (trigger == world::kNone || twins.board.map.trigger(trigger).action.effect == rules::Effect::Exit)
                continue;
            world::State desktop = twins.desktop.state();
            world::setOff(desktop, trigger, nullptr);
            world::setOff(twins.board.state, trigger, nullptr);
            twins.expectSameRun(Commands(2));
        }
        twins.expectSameRun({{.killsBosses = true}});
    }
}

TEST_CASE("Boom's specials and forces play from a pack as on the desktop") {
    const std::string port = GENERATE("boom", "mbf21");
    // Stairs, a donut, a raise by a texture, teleports, an elevator, conveyors, forces, water and generalised ones.
    for (const int special : {7,   9,   30,  97,  207, 227, 243, 245, 253,    216,    223,    224,
                              225, 226, 242, 255, 78,  17,  211, 141, 0x3113, 0x3C0B, 0x6C53, 0x2F8B}) {
        INFO(port << ", special " << special);
        Arena arena(port);
        arena.special(special).special(0, 448).thing(300, 40, 2035).thing(320, 100, 5001).thing(200, 30, 2018);
        arena.records.sectors.modify(Arena::kTarget).special = 0x301;
        Twins({arena.level()}).expectSameRun(tourOfArena(special));
    }
}

TEST_CASE("a level with gaps among its ids moves in the same way from a pack") {
    Arena arena("boom");
    arena.special(253).special(62, 64);
    Records& records = arena.records;
    const SectorId moved = records.sectors.add(records.sectors[Arena::kTarget]);
    records.sectors.erase(Arena::kTarget);
    for (SideId id{0}; id.value < records.sides.idLimit(); ++id.value)
        if (records.sides[id].sector == Arena::kTarget)
            records.sides.modify(id).sector = moved;
    records.lines.add(records.lines[{0}]);
    records.lines.erase({0});
    records.things.erase({1});
    arena.thing(300, 40, 2035);

    Twins twins({arena.level()});
    for (const world::Command& command : tourOfArena(1)) {
        twins.desktop.advance(command);
        world::advance(twins.board.state, command);
        REQUIRE(twins.board.state.playerBody()->place == twins.desktop.state().playerBody()->place);
        REQUIRE(twins.board.state.heights(moved.value - 1) == twins.desktop.state().heights(moved.value));
    }
}

TEST_CASE("coming up to a boss ends a map that its death ends") {
    Arena arena;
    arena.thing(560, 90, 88);
    PackedGame game(packOf({{{arena.level(), "MAP30"}}}));
    CHECK_FALSE(game.map.isAtBoss(game.state.playerBody()->place));
    CHECK(game.map.isAtBoss({world::units(480), world::units(64)}));
    world::advance(game.state, {.killsBosses = true});
    CHECK(game.state.summary.exit == world::Exit::Normal);
}

TEST_CASE("a version 2 pack reads and plays as it was meant") {
    const Bytes bytes = contentOf(fixture("pack-v2.bin"));
    const pack::Pack opened = must(openPack(bytes));
    REQUIRE(opened.levelCount() == 2);
    CHECK(opened.isCampaign());
    CHECK(opened.level(0).title() == "Арена");
    CHECK(opened.level(1).kind() == pack::LevelKind::Maze);

    PackedGame game(bytes);
    CHECK(game.map.facts().engine == world::Engine::Boom);
    const pack::LevelArt& art = game.map.art();
    CHECK(art.picture(game.map.scene().flats(0).floor, 0).width == 64);
    CHECK(art.picture(pack::kSkyMaterial, 0).width == 256);
    CHECK(art.sprite(art.look(game.map.placed(2).type), 0, 0).picture.hasHoles);

    // The key lies before the locked door.
    const world::Fixed shut = game.state.heights(Arena::kBehind.value).ceiling;
    for (int tic = 0; tic < 100; ++tic)
        world::advance(game.state, {.forward = 25, .use = tic == 30});
    CHECK(game.state.player.keys == 1);
    CHECK(shut == 0);
    CHECK(game.state.heights(Arena::kBehind.value).ceiling == world::units(140));
}

TEST_CASE("a level that is carried over from a pack of either version plays as it did there") {
    const Bytes old = contentOf(fixture(GENERATE("pack-v1.bin", "pack-v2.bin")));
    PackedGame before(old);
    PackedGame after(packOf({carriedOver(must(openPack(old)), 0), {sampleLevel("showcase")}}));
    CHECK(after.map.art().hasFlatLook() == before.map.art().hasFlatLook());
    for (const world::Command& command : tourOfArena(2)) {
        world::advance(before.state, command);
        world::advance(after.state, command);
        REQUIRE(isSameGame(before.state, after.state));
    }
}
