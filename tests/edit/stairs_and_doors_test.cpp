#include "edit/helpers/doors.h"
#include "edit/shapes.h"
#include "edit/stairs.h"
#include "editing.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("stairs climb from the room at their foot, with headroom all the way") {
    const SectorLevel level = sound(edit::stairs(room(), Point::units(64, 256), Point::units(128, 512), 8, 16));
    for (int step = 0; step < 8; ++step) {
        const Sector& sector = level.sectors()[sectorAt(level, 96, 270 + 32 * step)];
        CHECK(sector.floor == 24 + 16 * step);
        CHECK(sector.ceiling - sector.floor >= doom::kPlayerHeight + 16);
    }
}

TEST_CASE("a door between two rooms is closed, and its lines face outwards") {
    const SectorLevel level =
        sound(edit::door(withRoom(room(), 272, 0, 400, 256), {Point::units(256, 64), Point::units(272, 128)}));
    const SectorId door = sectorAt(level, 260, 100);
    CHECK(level.sectors()[door].ceiling == 8);
    for (const int x : {256, 272}) {
        const LineId line = lineBetween(level, x, 64, x, 128);
        CHECK(level.lines()[line].special == 1);
        CHECK(level.sectorOf({line, true}) == door);
    }
}

TEST_CASE("an ellipse fills its box, and an arc passes through its three points") {
    const Box box{{}, Point::units(200, 100)};
    for (const int sides : {4, 16})
        CHECK(sound(edit::draw({}, edit::ellipse(box, sides), true)).bounds() == box);
    const std::vector<Point> triangle = edit::ellipse({{}, Point::units(100, 100)}, 3);
    CHECK(distance(triangle[0], triangle[1]) == Approx(distance(triangle[0], triangle[2])));
    CHECK(edit::arc({}, Point::units(50, -50), Point::units(100, 0), 2) == points({{0, 0}, {50, -50}, {100, 0}}));
}
