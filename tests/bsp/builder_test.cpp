#include "bsp/builder.h"
#include "common/scene_walk.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/random_levels.h"
#include "support/sketch.h"
#include "support/trees.h"

using namespace sw;
using namespace sw::test;

namespace {

int wrongSectors(const bsp::LiveScene& scene, Dice& dice, int places) {
    int wrong = 0;
    for (int count = 0; count < places; ++count) {
        const Vec2 place = randomPlace(dice, scene.level());
        wrong += scene::sectorAt(scene, place) != scene.level().sectorAt(toPoint(place)).value;
    }
    return wrong;
}

} // namespace

TEST_CASE("a level without lines has no root, and is void everywhere") {
    const bsp::LiveScene scene{SectorLevel()};
    CHECK(scene.root() == scene::kNone);
    CHECK(scene::sectorAt(scene, {0, 0}) == scene::kNone);
}

TEST_CASE("a round room is one subsector, until one of its thousand corners is dented") {
    std::vector<Point> outline = circle(1024, 4096);
    std::ranges::reverse(outline);
    CHECK(bsp::build(Sketch().sector({outline}).level()).subsectors.size() == 1);

    outline.back().x -= kUnit / 8;
    const bsp::LiveScene dented(Sketch().sector({outline}).level());
    CHECK(dented.tree()->subsectors.size() > 1);
    CHECK(faultOf(dented) == "none");
}

TEST_CASE("a round pillar makes a tree as deep as it has sides, in a room as large as the map") {
    const auto room = rectangle(kMinUnits, kMinUnits, kMaxUnits, kMaxUnits);
    const bsp::LiveScene scene(Sketch().sector({room, circle(256, 2048)}).level());
    CHECK(scene.depth() >= 255);
    CHECK(faultOf(scene) == "none");
}

TEST_CASE("random rooms get a sound tree, which finds the level's own sectors, even on lines and vertices") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const bsp::LiveScene scene(randomRooms(dice));
        REQUIRE(faultOf(scene) == "none");
        REQUIRE(wrongSectors(scene, dice, 100) == 0);
        for (const auto& [id, line] : scene.level().lines()) {
            const scene::Line ends = scene.line(id.value);
            for (const Vec2 place : {ends.from, (ends.from + ends.to) * 0.5F})
                REQUIRE(scene::sectorAt(scene, place) == scene.level().sectorAt(toPoint(place)).value);
        }
    }
}

TEST_CASE("lines that cross, overlap, lack sides or have no length still get a sound tree") {
    for (unsigned seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        REQUIRE(faultOf(bsp::LiveScene(randomTangle(dice))) == "none");
    }
}

TEST_CASE("every Freedoom map gets a sound tree, which finds the level's own sectors") {
    REQUIRE(freedoomMaps().size() == 68);
    Dice dice(1);
    for (const Level& map : freedoomMaps()) {
        CAPTURE(map.name);
        const bsp::LiveScene scene(map.asSectors());
        CHECK(faultOf(scene) == "none");
        CHECK(wrongSectors(scene, dice, 500) == 0);
    }
}

TEST_CASE(
    "Freedoom's largest map has at most a twentieth more segs than ZDBSP's 19,801, the same on any number of threads") {
    const SectorLevel level = freedoomMap("MAP12");
    const bsp::Tree tree = bsp::build(level, 1);
    CHECK(tree.segs.size() <= 20'791);
    for (const int threads : {1, 2, 3, 8})
        CHECK(sameTrees(tree, bsp::build(level, threads)));
}
