// What play does besides following the engine: going back, following edits, and the bosses.
#include "arena.h"
#include "dsda.h"
#include "playtest/run.h"
#include "support/catch.h"
#include "support/door_level.h"

using namespace sw;
using namespace sw::test;
using playtest::Game;
using playtest::Moment;

namespace {

constexpr world::Command kWalk{.forward = world::kWalkForward};

Game started(const SectorLevel& level, const playtest::Setup& setup = {}) {
    return must(Game::start(bsp::LiveScene(level), setup));
}

void play(auto& game, int tics, const world::Command& command = {}) {
    for (int tic = 0; tic < tics; ++tic)
        game.advance(command);
}

SectorLevel changed(const SectorLevel& level, auto change) {
    Records records = level.records();
    change(records);
    return level.with(std::move(records));
}

/// The door is a quarter open.
playtest::Run runAtOpeningDoor() {
    playtest::Run run(started(doorLevel()));
    play(run, 1);
    play(run, 12, {.use = true});
    return run;
}

} // namespace

TEST_CASE("a level without a start is played only from the camera") {
    const SectorLevel level = Sketch().sector({rectangle(0, 0, 128, 128)}, 24).level();
    CHECK_THAT(Game::start(bsp::LiveScene(level), {}).error().message, mentions("no player start"));
    const playtest::PlayerLook player = *Moment(started(level, {.from = bsp::Viewpoint{{40, 50}, 30}})).player();
    CHECK(player.position == Vec2{40, 50});
    CHECK(player.eyeZ == 24 + doom::kEyeHeight);
    CHECK(player.angle == Approx(30));
}

TEST_CASE("going back gives the very state that the tic had, and playing on from there forgets the rest") {
    playtest::Run run(started(Arena().special(87).thing(200, 20, 2035).level()));
    Commands commands;
    Dice dice(5);
    wander(commands, dice, 3000, true);
    std::map<int, Game> seen;
    for (const world::Command& command : commands) {
        seen.emplace(run.tic(), run.game());
        run.advance(command);
    }
    for (const int tic : {2999, 0, 1024, 1023, 1500, 2100, 7}) {
        run.seek(tic);
        CHECK(run.game() == seen.at(tic));
        CHECK(std::ssize(run.trail()) == tic + 1);
    }
    CHECK(run.length() == 3000);
    play(run, 1100);
    CHECK(run.length() == 1107);
    const Game end = run.game();
    run.seek(0);
    run.seek(3000);
    CHECK(run.game() == end);
    CHECK_FALSE(end == seen.at(1107));
}

TEST_CASE("a moment lies between two tics") {
    const playtest::Run run = runAtOpeningDoor();
    CHECK(run.moment(0).sector(kDoorSector).ceiling == 22);
    CHECK(run.moment(0.25F).sector(kDoorSector).ceiling == 22.5F);
    CHECK(run.moment(1).sector(kDoorSector).ceiling == 24);
}

TEST_CASE("play goes on through an edit, but for what the edit changes") {
    playtest::Run run = runAtOpeningDoor();
    SECTION("a door goes on opening while the player's floor is raised") {
        run.follow(
            bsp::LiveScene(changed(doorLevel(), [](Records& records) { records.sectors.modify({1}).floor = 8; })));
        play(run, 1);
        CHECK(run.moment().sector(kDoorSector).ceiling == 26);
        CHECK(run.moment().player()->z == 8);
        run.seek(5);
        CHECK(run.moment().sector(kDoorSector).ceiling == 8);
        CHECK(run.moment().player()->z == 8);
        CHECK(run.wasEdited());
    }
    SECTION("a door whose own height is edited stops there, and opens again") {
        run.follow(bsp::LiveScene(
            changed(doorLevel(), [](Records& records) { records.sectors.modify(kDoorSector).ceiling = 4; })));
        play(run, 5);
        CHECK(run.moment().sector(kDoorSector).ceiling == 4);
        play(run, 3, {.use = true});
        CHECK(run.moment().sector(kDoorSector).ceiling == 10);
    }
    SECTION("the player stays when the start and then all else is deleted") {
        run.follow(bsp::LiveScene(changed(doorLevel(), [](Records& records) { records.things.erase({0}); })));
        CHECK(run.moment().player()->position == Vec2{200, 64});
        run.follow(bsp::LiveScene(SectorLevel()));
        play(run, 5, kWalk);
        CHECK(run.tic() == 18);
    }
    SECTION("a new tree of the same level is no edit") {
        const Game before = run.game();
        run.follow(bsp::LiveScene(run.game().scene().level()));
        CHECK(run.game() == before);
        CHECK_FALSE(run.wasEdited());
    }
}

TEST_CASE("what has been picked up and used up stays so through an edit") {
    Arena arena;
    playtest::Run run(started(arena.special(58).thing(60, 64, 5).level()));
    play(run, 40, kWalk);
    run.follow(bsp::LiveScene(arena.special(48, 64).thing(500, 64, 2014).level()));
    play(run, 60, {.forward = -world::kWalkForward});
    CHECK(run.game().status().keys == 1);
    CHECK_FALSE(run.moment().thing({2}));
    CHECK(run.moment().thing({3}));
    CHECK(run.moment().sector(Arena::kTarget).floor == 16 + 24);
}

TEST_CASE("things are there by skill, and monsters do not block") {
    Arena arena;
    arena.thing(100, 64, 3002).thing(200, 64, 5).records.things.modify({3}).flags = 0x4;
    for (const int skill : {1, 3, 4, 5}) {
        Game game = started(arena.level(), {.skill = skill});
        play(game, 40, kWalk);
        CHECK(Moment(game).thing({2})->position == Vec2{100, 64});
        CHECK(game.status().keys == (skill >= 4 ? 1 : 0));
    }
}

TEST_CASE("the bosses' deaths do what they do in that map") {
    Arena arena;
    arena.records.sectors.modify(Arena::kTarget).tag = 666;
    const auto afterDeaths = [&](int type, const std::string& map) {
        Game game = started(Arena(arena).thing(500, 64, type).level(), {.map = map});
        const bool had = game.hasBosses();
        play(game, 100, {.killsBosses = true});
        CHECK_FALSE(game.hasBosses());
        return std::tuple(had, Moment(game).sector(Arena::kTarget).floor, game.status().ending);
    };
    using enum playtest::Ending;
    CHECK(afterDeaths(67, "MAP07") == std::tuple(true, -40.0F, None));
    CHECK(afterDeaths(3003, "E1M8") == std::tuple(true, -40.0F, None));
    CHECK(afterDeaths(67, "MAP08") == std::tuple(false, 16.0F, None));
    CHECK(afterDeaths(16, "E2M8") == std::tuple(true, 16.0F, Exit));
    CHECK(afterDeaths(88, "MAP02") == std::tuple(true, 16.0F, Exit));
}

TEST_CASE("a switch that works again shows its other picture for a second, and a wall scrolls by a unit a tic") {
    const SectorLevel level = withSpecial(withSpecial(doorLevel(), 256, 63, kDoorTag), 0, 48);
    const auto lineWith = [&](int special) {
        for (const auto& [id, line] : level.lines())
            if (line.special == special)
                return id;
        return LineId();
    };
    Game game = started(level);
    play(game, 1);
    play(game, 34, {.use = true});
    CHECK(Moment(game).wall(lineWith(63)).switchedAt == 2);
    play(game, 1);
    CHECK(Moment(game).wall(lineWith(63)).switchedAt == 0);
    CHECK(Moment(game).wall(lineWith(48)).shift == Vec2{36, 0});
}

TEST_CASE("any tangle of lines and specials can be played and edited") {
    Dice dice(11);
    const auto withSpecials = [&](const SectorLevel& level) {
        return must(withTold(
            changed(level,
                    [&](Records& records) {
                        for (const auto& entry : level.lines()) {
                            records.lines.modify(entry.first).special = static_cast<std::uint16_t>(
                                dice.whole(0, 1) ? dice.whole(0, 269) : dice.whole(0x2F80, 0x7FFF));
                            records.lines.modify(entry.first).tag = static_cast<std::uint16_t>(dice.whole(0, 2));
                        }
                        for (const auto& entry : level.sectors()) {
                            records.sectors.modify(entry.first).special =
                                static_cast<std::uint16_t>(dice.whole(0, 0x3FF));
                            records.sectors.modify(entry.first).tag = static_cast<std::uint16_t>(dice.whole(0, 2));
                        }
                        for (const int type : {1, 1, 14, 2035, 2035, 5001, 5})
                            records.things.add(
                                {toPoint(randomPlace(dice, level)), 0, static_cast<std::uint16_t>(type)});
                    }),
            profile::Library::builtIn(), "doom2", std::array{"vanilla", "boom", "mbf21"}.at(dice.whole(0, 2))));
    };
    for (int round = 0; round < 60; ++round) {
        const SectorLevel level = round % 2 == 0 ? randomRooms(dice) : randomTangle(dice);
        Commands commands;
        wander(commands, dice, 300, true);
        playtest::Run run(started(withSpecials(level)), commands);
        run.seek(150);
        const Game halfway = run.game();
        run.seek(0);
        while (run.tic() < 150 && run.replay()) {
        }
        CHECK(run.game() == halfway);
        run.follow(bsp::LiveScene(withSpecials(level)));
        run.seek(300);
        CHECK(run.tic() == run.length());
    }
}
