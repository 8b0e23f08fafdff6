#include "editing.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("a square in the void gives the same map from every corner, in either direction") {
    const SectorLevel first = withRoom({}, 0, 0, 64, 64);
    CHECK(first.lines().size() == 4);
    CHECK(first.sectors().size() == 1);
    std::vector<Point> corners = rectangle(0, 0, 64, 64);
    for (int turn = 0; turn < 8; ++turn) {
        std::ranges::rotate(corners, corners.begin() + 1);
        if (turn == 4)
            std::ranges::reverse(corners);
        CHECK(sound(edit::draw({}, corners, true)) == first);
    }
}

TEST_CASE("a tiny square in a room is the same anywhere on the map") {
    const auto drawnAt = [](int x, int y) {
        const SectorLevel level = withRoom(withRoom({}, x - 64, y - 64, x + 64, y + 64), x, y, x + 4, y + 4);
        CHECK(level.sectors().size() == 2);
        return shapeOf(level, Point::units(x, y));
    };
    CHECK(drawnAt(-17732, 16008) == drawnAt(0, 0));
    CHECK(drawnAt(32000, -32000) == drawnAt(0, 0));
}

TEST_CASE("a line drawn across a room leaves both halves at its height") {
    const SectorLevel level = sound(edit::draw(room(), points({{64, -50}, {64, 300}}), false));
    CHECK(level.lines().size() == 7);
    CHECK(sectorAt(level, 32, 32) != sectorAt(level, 200, 32));
    CHECK(sectorAt(level, 200, 32) == sectorAt(room(), 200, 32));
    CHECK(floorAt(level, 32, 32) == 8);
    CHECK(floorAt(level, 200, 32) == 8);
}

TEST_CASE("a loose line in a room has that room on both sides, and does not block") {
    const SectorLevel level = sound(edit::draw(room(), points({{64, 128}, {192, 128}}), false));
    const LineId line = lineBetween(level, 64, 128, 192, 128);
    CHECK(level.sectors().size() == 1);
    CHECK(level.sectorOf({line, false}) == level.sectorOf({line, true}));
    CHECK(level.lines()[line].flags == doom::kTwoSided);
}

TEST_CASE("an open stroke closes against a wall, and the new room is modelled on its neighbour") {
    const SectorLevel start = withSector(room(), 1, 1, {.wallMaterial = Material::builtIn("brick"), .tag = 7});
    const SectorLevel level = sound(edit::draw(start, points({{256, 64}, {400, 64}, {400, 192}, {256, 192}}), false));
    CHECK(floorAt(level, 300, 100) == 8);
    CHECK(level.sectors()[sectorAt(level, 300, 100)].tag == 0);
    CHECK(level.sidedef({lineBetween(level, 400, 64, 400, 192)})->middle == Material::builtIn("brick"));

    const LineId portal = lineBetween(level, 256, 64, 256, 192);
    CHECK(level.lines()[portal].flags == doom::kTwoSided);
    CHECK_FALSE(level.sidedef({portal})->middle);
    CHECK(level.sidedef({portal})->lower == Material::builtIn("brick"));
}

TEST_CASE("an open stroke in the void changes nothing") {
    CHECK(sound(edit::draw(room(), points({{300, 0}, {400, 0}, {400, 90}}), false)) == room());
}

TEST_CASE("retracing a room changes nothing") {
    CHECK(withRoom(room(), 0, 0, 256, 256) == room());
}

TEST_CASE("overlapping rooms make three sectors") {
    const SectorLevel level = withRoom(room(), 128, 128, 384, 384);
    CHECK(level.sectors().size() == 3);
    CHECK(level.lines().size() == 12);
}

TEST_CASE("a stroke that crosses itself fills each loop") {
    const SectorLevel level = sound(edit::draw({}, points({{0, 0}, {100, 101}, {100, 0}, {0, 101}}), true));
    CHECK(level.sectors().size() == 2);
    CHECK(level.vertices().size() == 5);
}

TEST_CASE("a pillar stays void when a stroke surrounds it or passes through it") {
    const SectorLevel start = withPillar(room(), 96, 96, 160, 160);
    CHECK(start.sectors().size() == 1);
    CHECK(start.lines().size() == 8);

    const SectorLevel surrounded = withRoom(start, 32, 32, 224, 224);
    CHECK_FALSE(sectorAt(surrounded, 128, 128));
    CHECK(surrounded.sectorOf({lineBetween(surrounded, 96, 96, 96, 160)}) == sectorAt(surrounded, 40, 40));

    for (const SectorLevel& level : {withRoom(start, 32, 32, 224, 128), withRoom(start, 96, 96, 160, 160),
                                     sound(edit::draw(start, points({{0, 128}, {256, 128}}), false))}) {
        CHECK_FALSE(sectorAt(level, 128, 100));
        CHECK_FALSE(sectorAt(level, 128, 150));
    }
}

TEST_CASE("the courtyard in a ring of corridors stays void, and rooms can be drawn in it") {
    SectorLevel ring = withRoom(withRoom(withRoom({}, 0, 0, 64, 512), 64, 0, 448, 64), 448, 0, 512, 512);
    ring = withRoom(ring, 64, 448, 448, 512);
    CHECK_FALSE(sectorAt(ring, 256, 256));

    for (const SectorLevel& level :
         {withRoom(ring, 64, 200, 128, 300), withRoom(ring, 80, 200, 128, 300), withRoom(ring, 32, 200, 480, 300),
          sound(edit::draw(ring, points({{64, 200}, {128, 200}, {128, 300}, {64, 300}}), false))}) {
        CHECK(sectorAt(level, 100, 256));
        CHECK_FALSE(sectorAt(level, 256, 100));
    }
}

TEST_CASE("a stroke around a room makes that room an island of the new one") {
    const SectorLevel level = withRoom(room(), -64, -64, 320, 320);
    CHECK(level.sectors().size() == 2);
    CHECK(floorAt(level, -32, -32) == 8);
    CHECK(level.lines()[lineBetween(level, 0, 0, 0, 256)].flags == doom::kTwoSided);
}

TEST_CASE("carving bites into a wall, and swallows the sectors within it") {
    const SectorLevel bitten = withPillar(room(), 200, 100, 300, 150);
    CHECK(bitten.lines().size() == 8);
    CHECK_FALSE(sectorAt(bitten, 220, 120));

    const SectorLevel swallowed = withPillar(withRoom(room(), 100, 100, 120, 120), 64, 64, 192, 192);
    CHECK(swallowed.sectors().size() == 1);
    CHECK(withPillar(room(), -10, -10, 300, 300).lines().empty());
}

TEST_CASE("a stroke that ends within half a unit of a slanted wall meets it") {
    const SectorLevel wedge = sound(edit::draw({}, points({{0, 0}, {0, 100}, {301, 0}}), true));
    CHECK(sound(edit::draw(wedge, points({{151, 0}, {151, 50}}), false)).sectors().size() == 2);
    CHECK(sound(edit::draw(wedge, points({{150, 0}, {150, 50}}), false)).sectors().size() == 2);
}

TEST_CASE("a wall that is split keeps its texture in place, and its special") {
    const SectorLevel start =
        sound(edit::changeLines(room(), std::array{lineBetween(room(), 0, 0, 0, 256)}, {.special = 11}));
    const SectorLevel level = sound(edit::draw(start, points({{0, 100}, {256, 100}}), false));
    CHECK(level.sidedef({lineBetween(level, 0, 0, 0, 100)})->offsetX == 0);
    CHECK(level.sidedef({lineBetween(level, 0, 100, 0, 256)})->offsetX == 100);
    CHECK(level.lines()[lineBetween(level, 0, 100, 0, 256)].special == 11);
}

TEST_CASE("drawing the missing wall closes an unclosed room") {
    Records records = room().records();
    const LineId gap = lineBetween(room(), 0, 0, 0, 256);
    records.sides.erase(records.lines[gap].front);
    records.lines.erase(gap);
    const SectorLevel level = sound(edit::draw(SectorLevel(records), points({{0, 0}, {0, 256}}), false));
    CHECK(shapeOf(level) == shapeOf(room()));
}

TEST_CASE("a stroke without length, or off the map, is refused with the reason") {
    CHECK_THAT(edit::draw({}, points({{5, 5}, {5, 5}}), true).error().message, mentions("two different points"));
    CHECK_THAT(edit::carve({}, points({{0, 0}, {40000, 0}, {0, 9}})).error().message, mentions("(40000, 0) is off"));
}
