#include "bsp/live_scene.h"
#include "support/catch.h"
#include "support/random_levels.h"
#include "support/sketch.h"
#include "world/walker.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr float kTick = 1.0F / 60;
constexpr world::Input kAhead{.forward = 1};

struct Walk {
    Walk(const SectorLevel& level, Vec2 place, float angle = 0)
        : scene(level), stack(scene.depth()), walker(world::standAt(scene, place, angle, stack)) {}

    const world::Walker& step(const world::Input& input, float seconds = kTick) {
        return walker = world::step(scene, walker, input, seconds, stack);
    }
    const world::Walker& hold(const world::Input& input, int ticks = 180) {
        while (ticks-- > 0)
            step(input);
        return walker;
    }
    bool atRest() { return world::atRest(scene, walker, stack); }

    bsp::LiveScene scene;
    std::vector<scene::Child> stack;
    world::Walker walker;
};

SectorLevel room(int floor = 0) {
    return Sketch().sector({rectangle(0, 0, 256, 256)}, floor, floor + 128).level();
}

/// They meet at x = 128.
SectorLevel twoRooms(int floor, int ceiling, int firstCeiling = 256) {
    return Sketch()
        .sector({rectangle(0, 0, 128, 128)}, 0, firstCeiling)
        .sector({rectangle(128, 0, 256, 128)}, floor, ceiling)
        .level();
}

bool crosses(const SectorLevel& level) {
    return Walk(level, {64, 64}).hold(kAhead).position.x > 128;
}

double clearance(const bsp::LiveScene& scene, Vec2 place) {
    float least = 1e6;
    for (const auto& [id, linedef] : scene.level().lines()) {
        if (linedef.back)
            continue;
        const scene::Line line = scene.line(id.value);
        const Vec2 run = line.to - line.from;
        const float part = std::clamp(dot(place - line.from, run) / dot(run, run), 0.0F, 1.0F);
        least = std::min(least, length(place - line.from - run * part));
    }
    return least;
}

} // namespace

TEST_CASE("a wall stops the player at its radius, at any speed") {
    CHECK(Walk(room(), {64, 64}).hold(kAhead).position.x == Approx(240).margin(0.1));
    CHECK(Walk(room(), {64, 64}).step({.forward = 1e6F}, 10).position.x == Approx(240).margin(0.1));
}

TEST_CASE("the player slides along a wall at the speed of its move along it, and stops in the corner") {
    Walk walk(room(), {239, 32}, 30);
    CHECK(walk.hold(kAhead, 60).position.y == Approx(32 + world::kWalkSpeed / 2).margin(0.1));
    CHECK(length(walk.hold(kAhead).position - Vec2{240, 240}) < 0.1F);
}

TEST_CASE("strafing goes right, turning goes left, and two keys are no faster than one") {
    CHECK(Walk(room(), {128, 128}).step({.strafe = 1}, 0.1F).position.y == Approx(102));
    CHECK(Walk(room(), {128, 128}).step({.turn = 1}, 0.5F).angle == Approx(70));
    CHECK(Walk(room(), {128, 128}).step({.turn = -1}, 0.5F).angle == Approx(290));
    CHECK(length(Walk(room(), {128, 128}).step({1, 1}, 0.1F).position - Vec2{128, 128}) == Approx(26));
}

TEST_CASE("a step of 24 and a headroom of 56 let the player pass, and one unit worse does not") {
    CHECK(crosses(twoRooms(24, 256)));
    CHECK_FALSE(crosses(twoRooms(25, 256)));
    CHECK(crosses(twoRooms(0, 56)));
    CHECK_FALSE(crosses(twoRooms(0, 55)));
    CHECK(crosses(twoRooms(24, 256, 80)));
    CHECK_FALSE(crosses(twoRooms(24, 256, 79)));
    CHECK_FALSE(crosses(twoRooms(-100, 55)));
}

TEST_CASE("a two-sided line that is marked as blocking stops the player") {
    Records records = twoRooms(0, 256).records();
    for (std::uint32_t line = 0; line < records.lines.size(); ++line)
        records.lines.modify({line}).flags |= doom::kBlocking;
    CHECK_FALSE(crosses(SectorLevel(records)));
}

TEST_CASE("a gap of 33 lets the player through, even when aimed off centre, and one of 31 does not") {
    const auto passes = [](int gap, float y) {
        const auto outline =
            points({{0, -99}, {0, 99}, {128, 99}, {128, gap}, {256, gap}, {256, 0}, {128, 0}, {128, -99}});
        return Walk(Sketch().sector({outline}).level(), {64, y}).hold(kAhead).position.x > 200;
    };
    CHECK(passes(33, 16.5F));
    CHECK(passes(33, 10));
    CHECK_FALSE(passes(31, 15.5F));
}

TEST_CASE("stairs narrower than the player can be climbed, and the eye rises smoothly and comes to rest") {
    Sketch stairs;
    stairs.sector({rectangle(0, 0, 64, 64)}, 0, 300);
    for (int step = 1; step <= 5; ++step)
        stairs.sector({rectangle(56 + step * 8, 0, step == 5 ? 256 : 64 + step * 8, 64)}, step * 16, 300);
    CHECK(Walk(stairs.level(), {32, 32}).hold(kAhead).z == 80);

    Walk walk(twoRooms(24, 256), {64, 64});
    for (int tick = 0; tick < 60; ++tick) {
        const float before = walk.walker.eyeZ();
        const float rise = walk.step(kAhead).eyeZ() - before;
        REQUIRE((rise >= 0 && rise < 6));
    }
    CHECK(walk.walker.eyeZ() == 24 + 41);
    CHECK(walk.atRest());
}

TEST_CASE("a player who drops off a ledge falls, lands and can walk on, but not back") {
    Walk walk(twoRooms(-100, 256), {64, 64});
    while (walk.walker.z == 0)
        walk.step(kAhead);
    CHECK(walk.walker.z > -5);
    CHECK_FALSE(walk.atRest());
    CHECK(walk.hold({}).z == -100);
    CHECK(walk.atRest());
    CHECK(walk.hold(kAhead).position.x > 239);
    CHECK(walk.hold({.forward = -1}).position.x == Approx(144).margin(0.1));
}

TEST_CASE("a player placed in a wall can walk along it and away, but not through") {
    for (const float x : {0.0F, 5.0F}) {
        CHECK(Walk(room(), {x, 64}, 180).hold(kAhead).position.x >= x);
        CHECK(Walk(room(), {x, 64}, 90).hold(kAhead).position.y > 239);
        CHECK(Walk(room(), {x, 64}, 0).hold(kAhead).position.x > 239);
    }
}

TEST_CASE("an edit that raises the floor lifts the player, and one that lowers the ceiling lets it out") {
    Walk walk(room(), {64, 64});
    walk.scene = bsp::LiveScene(room(200));
    CHECK_FALSE(walk.atRest());
    CHECK(walk.hold(kAhead).eyeZ() == 241);
    CHECK(walk.walker.position.x > 239);
    CHECK(crosses(twoRooms(0, 128, 40)));
}

TEST_CASE("flying passes walls and holds its height, and from the void one can walk back in") {
    Walk walk(room(), {128, 128});
    walk.walker.flying = true;
    walk.step({.forward = 1, .rise = 1}, 1);
    CHECK(walk.walker.position == Vec2{388, 128});
    CHECK(walk.walker.z == 260);
    CHECK(walk.atRest());

    walk.walker.flying = false;
    CHECK(walk.atRest());
    CHECK(walk.hold({.forward = -1}).z == 0);
    CHECK(walk.walker.position.x == Approx(16).margin(0.1));
}

TEST_CASE("random walks at any speed never leave the level, sink into its floor or press into a wall") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const SectorLevel level = randomRooms(dice);
        Vec2 start;
        do
            start = randomPlace(dice, level);
        while (!level.sectorAt(toPoint(start)));
        Walk walk(level, start);
        const double least = std::min(clearance(walk.scene, start), 16.0) - 0.05;
        for (int move = 0; move < 100; ++move) {
            CAPTURE(seed, move);
            walk.walker.angle = dice.real(0, 360);
            const world::Walker& walker = walk.step(kAhead, move % 10 == 0 ? 5 : dice.real(0, 0.3F));
            const SectorId sector = level.sectorAt(toPoint(walker.position));
            REQUIRE(sector);
            REQUIRE(walker.z >= level.sectors()[sector].floor);
            REQUIRE(clearance(walk.scene, walker.position) >= least);
        }
    }
}
