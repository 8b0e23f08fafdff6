// Self-referencing sectors, voodoo dolls, control sectors and things on walls come through edits as they went in.
#include "check/check.h"
#include "edit/draw.h"
#include "edit/paste.h"
#include "edit/properties.h"
#include "edit/topology.h"
#include "formats/text/level_text.h"
#include "level/self_references.h"
#include "operations/reshaping.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr int kUnseenHeight = 24;

SectorId sectorUnder(const SectorLevel& level, int x, int y) {
    return level.sectorAt(Point::units(x, y));
}

int floorUnder(const SectorLevel& level, int x, int y) {
    return level.sectors()[sectorUnder(level, x, y)].floor;
}

/// Makes both sides of the sector's two-sided lines name it.
SectorLevel selfReferencing(const SectorLevel& level, SectorId sector) {
    Records records = level.records();
    records.sectors.modify(sector).floor = kUnseenHeight;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (const SideId outer = level.lines()[edge.line].side(!edge.back))
            records.sides.modify(outer).sector = sector;
    return level.with(std::move(records));
}

SectorLevel hallForTricks() {
    Records records = Sketch().sector({rectangle(0, 0, 512, 512)}).thing(32, 32).records();
    records.lines.modify({0}).special = 11;
    return SectorLevel(records);
}

/// Its platform spans 200 to 300 both ways.
SectorLevel hallWithUnseenPlatform() {
    const SectorLevel level = must(edit::draw(hallForTricks(), rectangle(200, 200, 300, 300), true));
    return selfReferencing(level, sectorUnder(level, 250, 250));
}

/// The length of the lines that make the trick.
double disguisedLength(const SectorLevel& level) {
    const SelfReferences selfReferences(level);
    double length = 0;
    for (const auto& entry : level.lines())
        for (const HalfEdge edge : bothSidesOf(entry.first))
            length += selfReferences.isDisguised(edge) ? level.segment(edge).length() : 0;
    return length;
}

std::string trickProblems(const SectorLevel& level) {
    std::string text;
    for (const check::Problem& problem : check::findProblems({level}))
        text += fmt::format("[{}] {}\n", problem.kind, problem.message);
    return text;
}

/// As the window does it, through the text on the clipboard.
SectorLevel pastedCopyOf(const SectorLevel& source, const operations::Selection& part, const SectorLevel& into,
                         Point by) {
    const std::string text = must(formats::levelText({must(operations::clipOf(source, part))}));
    return must(edit::paste(into, must(formats::parseLevel(text)).asSectors(), edit::Transform::shiftBy(by)));
}

} // namespace

TEST_CASE("a self-referencing sector is no problem, and the room goes on behind it") {
    const SectorLevel level = hallWithUnseenPlatform();
    CHECK(trickProblems(level).empty());
    CHECK(disguisedLength(level) == 400);
    CHECK(floorUnder(level, 250, 250) == kUnseenHeight);
    CHECK(sectorUnder(level, 400, 250) == sectorUnder(level, 100, 250));
}

TEST_CASE("one side that names the sector behind it is a slip") {
    Records records = must(edit::draw(hallForTricks(), points({{256, 0}, {256, 512}}), false)).records();
    const SectorLevel halves(records);
    const Linedef& between = halves.lines()[halves.linesIn(Box::around(Point::units(256, 256))).at(0)];
    records.sides.modify(between.back).sector = records.sides[between.front].sector;
    CHECK_THAT(trickProblems(SectorLevel(records)), mentions("[mixed-sectors]"));
}

TEST_CASE("strokes keep a self-referencing sector's lines") {
    const SectorLevel level = hallWithUnseenPlatform();
    const auto stroke =
        GENERATE(points({{250, 0}, {250, 512}}), points({{0, 250}, {512, 250}}), points({{100, 0}, {100, 512}}),
                 points({{200, 0}, {200, 512}}), points({{0, 0}, {512, 512}}), points({{250, 0}, {250, 250}}),
                 points({{150, 240}, {150, 260}, {220, 260}, {220, 240}, {150, 240}}),
                 points({{150, 150}, {150, 350}, {350, 350}, {350, 150}, {150, 150}}));
    const SectorLevel drawn = must(edit::draw(level, stroke, false));
    CHECK(trickProblems(drawn).empty());
    CHECK(disguisedLength(drawn) == 400);
    CHECK(floorUnder(drawn, 210, 250) == kUnseenHeight);
    CHECK(floorUnder(drawn, 290, 220) == kUnseenHeight);
    CHECK(floorUnder(drawn, 320, 220) == 0);
}

TEST_CASE("a split line of a self-referencing sector stays one") {
    const SectorLevel level = hallWithUnseenPlatform();
    const Point at = Point::units(220, 200);
    const SectorLevel split = must(edit::splitLine(level, level.linesIn(Box::around(at)).at(0), at));
    CHECK(trickProblems(split).empty());
    CHECK(disguisedLength(split) == 400);
}

TEST_CASE("unseen deep water between two walls can be divided") {
    SectorLevel level = must(edit::draw(hallForTricks(), points({{200, 0}, {200, 512}}), false));
    level = must(edit::draw(level, points({{300, 0}, {300, 512}}), false));
    level = selfReferencing(level, sectorUnder(level, 250, 250));
    REQUIRE(trickProblems(level).empty());
    level = must(edit::draw(level, points({{250, 0}, {250, 512}}), false));
    CHECK(trickProblems(level).empty());
    CHECK(disguisedLength(level) == 1024);
}

TEST_CASE("a self-referencing sector moves, turns and goes with its room") {
    const SectorLevel level = hallWithUnseenPlatform();
    const operations::Selection platform(sectorUnder(level, 250, 250));
    const operations::Selection room(sectorUnder(level, 100, 100));

    const SectorLevel shifted = must(operations::Move{platform, Point::units(150, 0)}(level));
    CHECK(floorUnder(shifted, 400, 250) == kUnseenHeight);
    CHECK(floorUnder(shifted, 250, 250) == 0);
    const SectorLevel carried = must(operations::Move{room, Point::units(2000, 0)}(level));
    CHECK(floorUnder(carried, 2250, 250) == kUnseenHeight);
    const SectorLevel turned = must(operations::Turn{{platform, Point::units(300, 300)}}(level));
    CHECK(floorUnder(turned, 350, 250) == kUnseenHeight);
    const SectorLevel mirrored = must(operations::Mirror{{room}}(level));
    for (const SectorLevel& edited : {shifted, carried, turned, mirrored}) {
        CHECK(trickProblems(edited).empty());
        CHECK(disguisedLength(edited) == 400);
    }

    const SectorLevel halves = must(edit::draw(level, points({{400, 0}, {400, 512}}), false));
    const SectorLevel astride = must(operations::Move{platform, Point::units(150, 0)}(halves));
    CHECK(trickProblems(astride).empty());
    CHECK(disguisedLength(astride) == 400);

    const SectorLevel cut = must(operations::Cut{platform}(level));
    CHECK(trickProblems(cut).empty());
    CHECK(cut.lines().size() == 4);
}

TEST_CASE("a copy of a self-referencing sector, or of its room, is one too") {
    const SectorLevel level = hallWithUnseenPlatform();
    const SectorLevel twice = pastedCopyOf(level, sectorUnder(level, 250, 250), level, Point::units(150, 150));
    CHECK(floorUnder(twice, 400, 400) == kUnseenHeight);
    CHECK(disguisedLength(twice) == 800);
    CHECK(trickProblems(twice).empty());

    const SectorLevel halls = pastedCopyOf(level, sectorUnder(level, 100, 100), level, Point::units(512, 0));
    CHECK(floorUnder(halls, 762, 250) == kUnseenHeight);
    CHECK(floorUnder(halls, 900, 250) == 0);
    CHECK(disguisedLength(halls) == 800);
}

TEST_CASE("a copy of a ring of lines within one sector is no self-referencing sector") {
    const SectorLevel drawn = must(edit::draw(hallForTricks(), rectangle(200, 200, 300, 300), true));
    const SectorLevel level =
        must(edit::joinSectors(drawn, std::array{sectorUnder(drawn, 100, 100), sectorUnder(drawn, 250, 250)}));
    const std::vector<LineId> ring = level.linesIn(Box::around(Point::units(250, 250), 60 * kUnit));
    const SectorLevel pasted = pastedCopyOf(level, ring, level, Point::units(150, 150));
    CHECK(disguisedLength(pasted) == 0);
    CHECK(trickProblems(pasted).empty());
}

TEST_CASE("a closet brings its doll when it is copied, and the player starts where they did") {
    Records records = Sketch()
                          .sector({rectangle(0, 0, 512, 512)})
                          .sector({rectangle(-128, 0, -104, 256)})
                          .thing(-116, 32)
                          .thing(64, 200)
                          .records();
    records.lines.modify({0}).special = 11;
    const SectorLevel level(records);
    CHECK(trickProblems(level).empty());

    const operations::Selection closet(sectorUnder(level, -116, 32));
    for (const SectorLevel& into : {level, must(operations::Cut{closet}(level))}) {
        const SectorLevel pasted = pastedCopyOf(level, closet, into, Point::units(-128, 0));
        CHECK(pasted.things().size() == into.things().size() + 1);
        CHECK(pasted.things()[pasted.playerStart()].at == Point::units(64, 200));
        CHECK(trickProblems(pasted).empty());
        for (const auto& [id, thing] : pasted.things())
            CHECK(thing.extras.empty());
    }
    CHECK(pastedCopyOf(level, sectorUnder(level, 64, 200), level, Point::units(1024, 0)).things().size() == 2);
}

TEST_CASE("things exactly on walls are in the room, and move with it") {
    Records records = hallForTricks().records();
    const std::vector<Point> places = points({{0, 100}, {100, 0}, {512, 100}, {100, 512}, {512, 512}});
    for (const Point place : places)
        records.things.add({place, 0, doom::kSoulSphere});
    const SectorLevel level(records);
    CHECK(trickProblems(level).empty());

    const operations::Selection room(SectorId{0});
    CHECK(trickProblems(must(operations::Move{room, Point::units(2000, 0)}(level))).empty());
    CHECK(must(operations::clipOf(level, room)).things().size() == level.things().size());

    records.things.add({Point::units(513, 100), 0, doom::kSoulSphere});
    CHECK_THAT(trickProblems(SectorLevel(records)), mentions("[thing-outside]"));
}

TEST_CASE("a bare control sector with its ceiling under its floor is no problem, and edits leave it so") {
    Records records = Sketch()
                          .sector({rectangle(0, 0, 512, 512)})
                          .sector({rectangle(-128, 0, -96, 32)}, 64, -64)
                          .sector({rectangle(-256, 0, -192, 64)})
                          .thing(64, 64)
                          .records();
    records.lines.modify({0}).special = 11;
    const SectorLevel textured(records);
    for (const SectorId control : {SectorId{1}, SectorId{2}})
        for (const HalfEdge edge : textured.edgesOf(control))
            records.sides.modify(textured.lines()[edge.line].front).middle = {};
    const SectorLevel level(records);
    CHECK(trickProblems(level).empty());
    const SectorLevel moved = must(operations::Move{operations::Selection(SectorId{1}), Point::units(0, 128)}(level));
    const SectorLevel copied = pastedCopyOf(moved, SectorId{1}, moved, Point::units(0, 128));
    CHECK(trickProblems(copied).empty());
    CHECK(copied.sectors()[sectorUnder(copied, -112, 272)] == level.sectors()[{1}]);
}
