// Edits that are close to reaching too far, and the ids that they must keep.
#include "editing.h"

#include "edit/helpers/doors.h"
#include "edit/helpers/exits.h"
#include "edit/paste.h"
#include "edit/remove.h"
#include "edit/stairs.h"
#include "edit/topology.h"
#include "level/diff.h"
#include "support/footprint.h"
#include "support/freedoom.h"

using namespace sw;
using namespace sw::test;

namespace {

Footprint within(int left, int bottom, int right, int top) {
    return {{Point::units(left, bottom), Point::units(right, top)}};
}

/// South of the room lies a sector that is 1,000 units long, and widens from nothing to 3 units.
SectorLevel roomWithSliver() {
    return Sketch()
        .sector({points({{0, 0}, {0, 256}, {1000, 256}, {1000, 0}, {200, 0}, {100, 0}})})
        .sector({points({{0, 0}, {100, 0}, {200, 0}, {1000, 0}, {1000, -3}})}, 16)
        .level();
}

/// The line between them is at x = 256.
SectorLevel roomAndAnnex() {
    return withSector(withRoom(room(), 256, 0, 384, 256), 300, 9, {.floor = 24, .tag = 7});
}

} // namespace

TEST_CASE("a pillar on MAP01's long wall leaves the lines that run close beside that wall open") {
    const SectorLevel map = freedoomMap("MAP01");
    const SectorLevel level = must(edit::carve(map, points({{136, -1800}, {121, -1793}, {133, -1787}})));
    CHECK_FALSE(sectorAt(level, 131, -1790));
    CHECK(level.lines()[lineBetween(level, 360, -1792, 336, -1792)].back);
    CHECK(level.lines()[lineBetween(level, 384, -1792, 360, -1792)].back);
    CHECK(changesOutside(map, level, within(121, -1800, 136, -1787)) == kNoChanges);
}

TEST_CASE("no edit that cuts a wall flattens a sliver further along it") {
    const SectorLevel start = roomWithSliver();
    const LineId wall = lineBetween(start, 0, 0, 1000, -3);
    const Point low = Point::units(700, -20);
    const Point high = Point::units(720, 20);
    for (const Result<SectorLevel>& result :
         {edit::carve(start, rectangle(700, -20, 720, 20)), edit::door(start, {low, high}),
          edit::stairs(start, low, high, 2, 8), edit::splitLine(start, wall, low)})
        CHECK(changesOutside(start, sound(result), {{low, high}}) == kNoChanges);
    CHECK(changesOutside(start, withRoom(start, 700, -20, 720, 20), {{low, high}, true}) == kNoChanges);
}

TEST_CASE("a cut that can only be rounded onto a far line is refused with the place") {
    const Result<SectorLevel> result = edit::carve(roomWithSliver(), rectangle(150, -20, 160, 20));
    REQUIRE_FALSE(result);
    CHECK_THAT(result.error().message, mentions("the lines at (0, 0) are less than a unit apart"));
}

TEST_CASE("the parts of a cut line get no texture that the line did without") {
    const LineId step = lineBetween(roomAndAnnex(), 256, 0, 256, 256);
    Records records = roomAndAnnex().records();
    for (const SideId side : {records.lines[step].front, records.lines[step].back})
        records.sides.modify(side).lower = {};
    const SectorLevel level = sound(edit::splitLine(SectorLevel(records), step, Point::units(256, 64)));
    for (const LineId part : {lineBetween(level, 256, 0, 256, 64), lineBetween(level, 256, 64, 256, 256)})
        for (const HalfEdge edge : bothSidesOf(part))
            CHECK_FALSE(level.sidedef(edge)->lower);
}

TEST_CASE("deleting a junction of MAP08 changes only its three lines, and merges no sectors") {
    const SectorLevel map = freedoomMap("MAP08");
    const SectorLevel level = must(edit::deleteVertices(map, verticesAt(map, points({{960, -2528}}))));
    CHECK(level.vertices().size() == map.vertices().size() - 1);
    CHECK(level.sectors() == map.sectors());
    CHECK(affectedLines(map, level.records()).size() == 3);
    CHECK(changesOutside(map, level, within(880, -2528, 1024, -2464)) == kNoChanges);
}

TEST_CASE("deleting a junction merges two sectors only if the smaller lies among the junction's lines") {
    const SectorLevel merged =
        sound(edit::deleteVertices(roomAndAnnex(), verticesAt(roomAndAnnex(), points({{256, 0}}))));
    CHECK(merged.sectors().size() == 1);

    const SectorLevel start =
        sound(edit::splitLine(roomAndAnnex(), lineBetween(roomAndAnnex(), 256, 0, 384, 0), Point::units(288, 0)));
    const SectorLevel level = sound(edit::deleteVertices(start, verticesAt(start, points({{256, 0}}))));
    CHECK(level.sectors() == start.sectors());
    CHECK(lineBetween(level, 288, 0, 256, 256) == lineBetween(start, 256, 0, 256, 256));
    CHECK(floorAt(level, 350, 128) == 24);
}

TEST_CASE("a move beside lines that cross is refused, rather than change a sector far away") {
    const SectorLevel map = freedoomMap("MAP20");
    int leaks = 0;
    for (int north = 0; north < 64; north += 8) {
        const Result<SectorLevel> result = edit::transform(map, verticesAt(map, points({{2952, -440}, {2952, -520}})),
                                                           {}, edit::Transform::shiftBy(Point::units(34, north)));
        if (result)
            CHECK(changesOutside(map, *result, within(2936, -520, 2986, -376)) == kNoChanges);
        else
            leaks += result.error().message.starts_with("the lines here cross") ? 1 : 0;
    }
    CHECK(leaks > 0);
}

TEST_CASE("of two walls that become one, the switch survives under its id") {
    const SectorLevel split = sound(edit::splitLine(room(), lineBetween(room(), 0, 0, 0, 256), Point::units(0, 64)));
    for (const LineId wall : {lineBetween(split, 0, 0, 0, 64), lineBetween(split, 0, 64, 0, 256)}) {
        const SectorLevel start = sound(edit::makeExits(split, std::array{wall}));
        const std::vector<VertexId> joint = verticesAt(start, points({{0, 64}}));
        for (const SectorLevel& level :
             {sound(edit::deleteVertices(start, joint)), sound(edit::dissolveVertices(start, joint))}) {
            REQUIRE(lineBetween(level, 0, 0, 0, 256) == wall);
            CHECK(level.lines()[wall].special == start.lines()[wall].special);
        }
    }
}

TEST_CASE("a line keeps its id when it is split, and when another is pasted over it") {
    const LineId wall = lineBetween(room(), 0, 0, 0, 256);
    const SectorLevel start = sound(edit::makeExits(room(), std::array{wall}));
    const SectorLevel split = sound(edit::splitLine(start, wall, Point::units(0, 64)));
    REQUIRE(split.lines().contains(wall));
    CHECK(split.lines()[wall].special == start.lines()[wall].special);

    const SectorLevel pasted = sound(edit::paste(room(), start, {}));
    REQUIRE(lineBetween(pasted, 0, 0, 0, 256) == wall);
    CHECK(pasted.lines()[wall].special == start.lines()[wall].special);
}

TEST_CASE("a tagged sector keeps its id when a part is cut off it, and when that is merged back") {
    const SectorId tagged = sectorAt(roomAndAnnex(), 300, 200);
    const SectorLevel split = sound(edit::draw(roomAndAnnex(), points({{256, 64}, {384, 64}}), false));
    CHECK(sectorAt(split, 300, 200) == tagged);
    CHECK(sectorAt(split, 300, 9).value == roomAndAnnex().sectors().idLimit());
    const SectorLevel merged = sound(edit::deleteLines(split, std::array{lineBetween(split, 256, 64, 384, 64)}));
    CHECK(merged.sectors() == roomAndAnnex().sectors());
}

TEST_CASE("the void that an open stroke will fill is known before it is drawn, with its holes") {
    const SectorLevel start = withRoom(room(), 300, 100, 320, 120);
    const std::vector<edit::Loop> loops = edit::voidFilledBeyond(start, points({{256, 0}, {512, 128}, {256, 256}}));
    CHECK(loops == std::vector{points({{256, 0}, {256, 256}, {512, 128}}),
                               points({{300, 100}, {320, 100}, {320, 120}, {300, 120}})});
    CHECK(edit::voidFilledBeyond(start, points({{0, 64}, {256, 64}})).empty());
}
