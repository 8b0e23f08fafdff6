#include "bsp/live_scene.h"
#include "support/catch.h"
#include "support/door_level.h"
#include "support/freedoom.h"
#include "support/random_levels.h"
#include "world/play.h"

#include <numbers>

using namespace sw;
using namespace sw::test;

namespace {

constexpr world::Input kForward{.forward = 1};

struct Game {
    Game(const SectorLevel& level, Vec2 place, float angle = 0)
        : scene(level), stack(scene.depth()), walker(world::standAt(scene, place, angle, stack)) {}

    world::Play<bsp::LiveScene> play() { return {scene, progress, stack}; }
    Game& use() {
        play().use(walker);
        return *this;
    }
    Game& pass(float seconds, const world::Input& input = {}) {
        walker = play().advance(walker, input, seconds);
        return *this;
    }
    int ceiling(std::uint32_t sector = kDoorSector.value) const {
        return world::WithDoors(scene, progress.doors).sector(sector).ceiling;
    }
    bool atRest() { return play().atRest(walker); }

    bsp::LiveScene scene;
    std::vector<scene::Child> stack;
    world::Walker walker;
    world::Progress progress;
};

} // namespace

TEST_CASE("a used door opens to 4 below the lowest ceiling beside it, waits and closes") {
    Game game(doorLevel(), {200, 64});
    CHECK(game.pass(1, kForward).walker.position.x == Approx(240).margin(0.1));
    CHECK(game.atRest());
    CHECK(game.use().pass(0.5F).ceiling() == Approx(35).margin(1));
    CHECK(game.pass(1).ceiling() == 92);
    CHECK_FALSE(game.atRest());
    CHECK(game.pass(4).ceiling() == 92);
    CHECK(game.pass(2).ceiling() == 0);
    CHECK(game.progress.doors.all().empty());
    CHECK(game.atRest());
    CHECK(game.use().pass(2, kForward).walker.position.x > 300);
}

TEST_CASE("the use key reaches 64 units ahead, and not through a wall") {
    CHECK(Game(doorLevel(), {193, 64}).use().pass(2).ceiling() == 92);
    CHECK(Game(doorLevel(), {191, 64}).use().pass(2).ceiling() == 0);
    CHECK(Game(doorLevel(), {230, 64}, 180).use().pass(2).ceiling() == 0);
    CHECK(Game(doorLevel(), {300, 64}, 180).use().pass(2).ceiling() == 92);

    const SectorLevel exitBehind = withSpecial(doorLevel(0), 272, test::kSwitchExit, 0, true);
    CHECK_FALSE(Game(exitBehind, {230, 64}).use().progress.exited);
}

TEST_CASE("the use key opens every manual door of Freedoom that does not stand open already") {
    int opened = 0;
    for (const Level& level : freedoomMaps()) {
        Game game(level.asSectors(), {});
        for (const auto& [id, linedef] : game.scene.level().lines()) {
            if (game.scene.action(id.value).aim != rules::Aim::Behind || !linedef.back)
                continue;
            INFO(level.name << ", line " << id.value);
            const scene::Line line = game.scene.line(id.value);
            const Vec2 run = line.to - line.from;
            const Vec2 inwards = Vec2{-run.y, run.x} * (1 / length(run));
            game.walker = {.position = line.from + run * 0.5F - inwards,
                           .angle = std::atan2(inwards.y, inwards.x) * 180 / std::numbers::pi_v<float>};
            game.progress = {};
            const scene::Sector door = game.scene.sector(line.backSector);
            if (std::ranges::count(game.use().progress.doors.all(), line.backSector, &world::Door::sector) == 1)
                ++opened;
            else
                CHECK(door.ceiling - door.floor >= doom::kPlayerHeight);
        }
    }
    CHECK(opened > 1400);
}

TEST_CASE("a door never comes down on the player, whatever the player does") {
    Dice dice(3);
    Game game(doorLevel(117), {230, 64});
    int visits = 0;
    for (int turn = 0; turn < 3000; ++turn) {
        const float towardsDoor = game.walker.position.x < 264 ? 1 : -1;
        game.walker.angle = towardsDoor > 0 ? 0 : 180;
        if (dice.real(0, 1) < 0.05F)
            game.use();
        game.pass(dice.real(0, 0.5F), {.forward = dice.real(-0.5F, 0.6F)});
        if (std::abs(game.walker.position.x - 264) < 23) {
            ++visits;
            REQUIRE(game.ceiling() >= doom::kPlayerHeight);
        }
    }
    CHECK(visits > 100);
}

TEST_CASE("a door rests open while the player stands in it") {
    Game game(doorLevel(), {230, 64});
    game.use().pass(2).pass(0.1F, kForward);
    CHECK(game.pass(20).ceiling() == 92);
    CHECK(game.atRest());
}

TEST_CASE("switches and walk-over lines open the doors of their tag") {
    SECTION("a switch, for good") {
        Game game(withSpecial(doorLevel(0), 0, 103, kDoorTag), {30, 64}, 180);
        CHECK(game.use().pass(30).ceiling() == 92);
        CHECK(game.ceiling(0) == 128);
        CHECK(game.atRest());
    }
    SECTION("a walk-over line, which the use key leaves alone") {
        Game game(withSpecial(doorLevel(0), 128, 90, kDoorTag), {100, 64});
        CHECK(game.use().pass(2).ceiling() == 0);
        CHECK(game.pass(3, kForward).walker.position.x > 300);
    }
    SECTION("but not those of another") {
        CHECK(Game(withSpecial(doorLevel(0), 0, 103, 9), {30, 64}, 180).use().pass(2).ceiling() == 0);
        CHECK(Game(withSpecial(doorLevel(0), 0, 103, 0), {30, 64}, 180).use().progress.doors.all().empty());
    }
}

TEST_CASE("an exit ends the walk where it is crossed or used") {
    const SectorLevel level = withSpecial(doorLevel(), 128, test::kWalkExit);
    Game walked(level, {64, 64});
    CHECK(walked.pass(5, kForward).progress.exited);
    CHECK(walked.walker.position.x == Approx(130).margin(2));

    Game flown(level, {64, 64});
    flown.walker.flying = true;
    CHECK_FALSE(flown.pass(1, kForward).progress.exited);

    Game switched(withSpecial(doorLevel(), 0, test::kSwitchExit), {64, 64}, 180);
    CHECK_FALSE(switched.pass(1, kForward).progress.exited);
    CHECK(switched.use().progress.exited);
}

TEST_CASE("a full pool of doors gives up the oldest") {
    world::Doors doors;
    for (std::uint32_t sector = 0; sector <= world::Doors::kCapacity; ++sector)
        doors.open({.sector = sector});
    CHECK(doors.all().size() == world::Doors::kCapacity);
    CHECK(doors.all().front().sector == 1);
    CHECK(doors.all().back().sector == world::Doors::kCapacity);
}
