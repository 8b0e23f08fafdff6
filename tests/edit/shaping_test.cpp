// Staircases, curves, insets, outlines and corridors.
#include "edit/bands.h"
#include "edit/curve.h"
#include "edit/staircase.h"
#include "editing.h"
#include "support/all_problems.h"

#include "check/check.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Two rooms with 256 units of void between them. The eastern one has its floor at `upper`.
SectorLevel roomsApart(int upper) {
    return Sketch()
        .sector({rectangle(0, 0, 256, 256)})
        .sector({rectangle(512, 0, 768, 256)}, upper, upper + 128)
        .thing(64, 128)
        .level();
}

bool isAllReachable(const SectorLevel& level) {
    return std::ranges::none_of(allProblems({level}), [](const check::Problem& problem) {
        return problem.kind == "unreachable-area" || problem.kind == "pit" || problem.kind == "missing-texture";
    });
}

std::string reasonOf(const Result<SectorLevel>& result) {
    return result ? "" : result.error().message;
}

std::vector<int> floorsEastwards(const SectorLevel& level, int from, int to, int y) {
    std::vector<int> floors;
    for (int x = from; x <= to; ++x)
        if (const int floor = floorAt(level, x, y).value_or(kMinUnits); floors.empty() || floors.back() != floor)
            floors.push_back(floor);
    return floors;
}

} // namespace

TEST_CASE("a staircase meets the floors at both ends, whichever it starts from") {
    const Point low = Point::units(256, 128);
    const Point high = Point::units(512, 128);
    REQUIRE_FALSE(isAllReachable(roomsApart(96)));
    for (const auto& [from, to] : {std::pair{low, high}, {high, low}}) {
        const SectorLevel level = sound(edit::staircase(roomsApart(96), {from, to}));
        CHECK(floorsEastwards(level, 250, 520, 128) == std::vector{0, 16, 32, 48, 64, 80, 96});
        CHECK(isAllReachable(level));
    }
}

TEST_CASE("a staircase can be climbed at any angle, curve and height, and opens its whole width in a slanting wall") {
    const int upper = GENERATE(-200, -7, 40, 333);
    const double degrees = GENERATE(0.0, 60.0, -75.0);
    CAPTURE(upper, degrees);
    const SectorLevel level = sound(edit::staircase(
        roomsApart(upper), {.from = Point::units(256, 80), .to = Point::units(512, 170), .degrees = degrees}));
    CHECK(isAllReachable(level));
    for (const SectorId room : {sectorAt(level, 9, 9), sectorAt(level, 700, 9)}) {
        double opening = 0;
        for (const HalfEdge edge : level.edgesOf(room))
            opening += level.sectorOf(edge.twin()) ? level.segment(edge).length() : 0;
        CHECK(opening >= 63);
    }
}

TEST_CASE("a staircase that a player could not climb is refused, with what it needs") {
    const edit::Stairway way{Point::units(256, 128), Point::units(512, 128)};
    edit::Stairway fewSteps = way;
    fewSteps.steps = 2;
    CHECK_THAT(reasonOf(edit::staircase(roomsApart(96), fewSteps)), mentions("at least 3 steps"));
    CHECK_THAT(reasonOf(edit::staircase(roomsApart(2400), way)), mentions("at least 792 units long"));
    CHECK_THAT(reasonOf(edit::staircase(roomsApart(0), way)), mentions("at 0 at both ends"));
    CHECK_THAT(reasonOf(edit::staircase(withSector(roomsApart(96), 9, 9, {.ceiling = 64}), way)),
               mentions("raise it to 72"));
}

TEST_CASE("a staircase with one floor to meet goes by its rise, in the chosen materials") {
    const Material wood = Material::builtIn("wood");
    const SectorLevel up = sound(edit::staircase(
        room(), {.from = Point::units(256, 128), .to = Point::units(352, 128), .materials = {wood, {}, wood}}));
    CHECK(floorsEastwards(up, 250, 350, 128) == std::vector{8, 24, 40, 56});
    CHECK(up.sectors()[sectorAt(up, 300, 128)].floorMaterial == wood);
    CHECK(up.sidedef({lineBetween(up, 256, 160, 288, 160)})->middle == wood);
    const SectorLevel arriving = sound(edit::staircase(room(), {Point::units(-96, 128), Point::units(0, 128)}));
    CHECK(floorsEastwards(arriving, -90, 9, 128) == std::vector{-40, -24, -8, 8});
}

TEST_CASE("a curved wall keeps its special, and its texture runs on") {
    const LineId wall = lineBetween(room(), 256, 0, 256, 256);
    const SectorLevel before = sound(edit::changeLines(room(), std::array{wall}, {.special = 48}));
    const SectorLevel level = sound(edit::curveLines(before, std::array{wall}, 128, 4));
    CHECK(sectorAt(level, 380, 128) == sectorAt(level, 9, 9));
    const LineId second = lineBetween(level, 347, 219, 384, 128);
    CHECK(level.lines()[second].special == 48);
    CHECK(level.sidedef({second})->offsetX == 98);
    CHECK_FALSE(sectorAt(sound(edit::curveLines(before, std::array{wall}, -64, 8)), 200, 128));
}

TEST_CASE("an inset follows a sector's walls and pillars, and leaves them uncut") {
    const SectorLevel before = withPillar(room(), 96, 96, 160, 160);
    const SectorId whole = sectorAt(before, 9, 9);
    const SectorLevel level = sound(edit::inset(before, std::array{whole}, 16));
    CHECK(level.lines().size() == 16);
    CHECK(sectorAt(level, 8, 8) == whole);
    CHECK(sectorAt(level, 88, 88) == whole);
    CHECK(level.boundsOf(sectorAt(level, 48, 48)) == Box{Point::units(16, 16), Point::units(240, 240)});
    CHECK_THAT(reasonOf(edit::inset(before, std::array{whole}, 60)), mentions("leaves nothing"));
}

TEST_CASE("an inset that is wider than a passage stays out of it") {
    const SectorLevel before = sound(edit::draw(
        {}, points({{0, 0}, {0, 256}, {256, 256}, {256, 140}, {400, 140}, {400, 116}, {256, 116}, {256, 0}}), true));
    const SectorLevel level = sound(edit::inset(before, std::array{sectorAt(before, 9, 9)}, 32));
    CHECK(level.sectors().size() == 2);
    CHECK(level.boundsOf(sectorAt(level, 128, 128)) == Box{Point::units(32, 32), Point::units(224, 224)});
    CHECK(level.lines().size() == before.lines().size() + 4);
}

TEST_CASE("an outline cuts a border off the floor around a platform, and makes one of the void around a room") {
    const SectorLevel before = withSector(withRoom(room(), 96, 96, 160, 160), 128, 128, {.floor = 40});
    const SectorLevel stepped = sound(edit::outline(before, std::array{sectorAt(before, 128, 128)}, 16));
    CHECK(stepped.boundsOf(sectorAt(stepped, 88, 88)) == Box{Point::units(80, 80), Point::units(176, 176)});
    CHECK(floorAt(stepped, 88, 88) == 8);
    const SectorLevel grown = sound(edit::outline(room(), std::array{sectorAt(room(), 9, 9)}, 24));
    CHECK(grown.bounds() == Box{Point::units(-24, -24), Point::units(280, 280)});
    CHECK(grown.lines().size() == 8);
}

TEST_CASE("a corridor joins the rooms that it starts and ends in, and leaves their floors alone") {
    const SectorLevel level =
        sound(edit::corridor(roomsApart(0), points({{128, 128}, {384, 128}, {384, 400}, {640, 400}, {640, 128}}), 64));
    CHECK(level.sectors().size() == 3);
    CHECK(level.edgesOf(sectorAt(level, 384, 300)).size() == 10);
    CHECK(level.edgesOf(sectorAt(level, 9, 9)).size() == 6);
    CHECK(isAllReachable(level));
    CHECK_THAT(reasonOf(edit::corridor(level, points({{64, 64}, {192, 64}}), 64)), mentions("meets none"));
}

TEST_CASE("a corridor that crosses or closes on itself is one sector round a solid core") {
    for (const std::vector<Point>& path : {points({{0, 0}, {256, 0}, {256, 256}, {0, 256}, {0, 0}}),
                                           points({{-128, 0}, {256, 0}, {256, 256}, {0, 256}, {0, -128}})}) {
        const SectorLevel level = sound(edit::corridor({}, path, 64));
        CHECK(level.sectors().size() == 1);
        CHECK(sectorAt(level, -20, -20));
        CHECK_FALSE(sectorAt(level, 128, 128));
    }
}
