#include "check/check.h"
#include "edit/draw.h"
#include "edit/properties.h"
#include "support/all_problems.h"
#include "support/catch.h"
#include "support/defects.h"
#include "support/freedoom.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;

namespace {

std::string report(const SectorLevel& level) {
    std::string text;
    for (const check::Problem& problem : allProblems({level}))
        text += fmt::format("[{}] {}\n", problem.kind, problem.message);
    return text;
}

check::Problem only(const SectorLevel& level, std::string_view kind) {
    const check::Problems problems = allProblems({level});
    const auto found = std::ranges::find(problems, kind, &check::Problem::kind);
    INFO(kind << " in " << report(level));
    REQUIRE(found != problems.end());
    return *found;
}

LineId lineAt(const SectorLevel& level, int x, int y) {
    return level.linesIn(Box::around(Point::units(x, y))).at(0);
}

SectorLevel withLine(const SectorLevel& level, int x, int y, const edit::LineChange& change) {
    return must(edit::changeLines(level, std::array{lineAt(level, x, y)}, change));
}

SectorLevel withSector(const SectorLevel& level, int x, int y, const edit::SectorChange& change) {
    return must(edit::changeSectors(level, std::array{level.sectorAt(Point::units(x, y))}, change));
}

/// Three rooms in a row, divided at 256 and 320. The start is in the west, and the exit on the wall at `exitX`.
SectorLevel rooms(int exitX = 768) {
    Sketch sketch;
    sketch.sector({rectangle(0, 0, 256, 256)})
        .sector({rectangle(256, 0, 320, 256)})
        .sector({rectangle(320, 0, 768, 256)});
    return withLine(sketch.thing(64, 128).level(), exitX, 128, {.special = 11});
}

SectorLevel carved(const SectorLevel& level, const std::vector<Point>& outline) {
    return must(edit::carve(level, outline));
}

/// Adds a line with the western room on both sides.
void addLine(Records& records, int x0, int y0, int x1, int y1) {
    records.lines.add({records.vertices.add({Point::units(x0, y0)}), records.vertices.add({Point::units(x1, y1)}),
                       records.sides.add({{0}}), records.sides.add({{0}}), doom::kTwoSided});
}

} // namespace

TEST_CASE("each fault in the records is found, and its fix leaves a level without problems") {
    const auto expect = [](std::string_view kind, const std::function<void(Records&)>& spoil) {
        Records records = rooms().records();
        spoil(records);
        const SectorLevel broken(records);
        const check::Problem problem = only(broken, kind);
        INFO(kind);
        REQUIRE(problem.fix);
        const SectorLevel fixed = must(problem.fix->apply(broken));
        CHECK(report(fixed).empty());
        CHECK(defects(fixed) == kNoDefects);
    };
    const LineId portal = lineAt(rooms(), 256, 128);
    REQUIRE(report(rooms()).empty());
    expect("crossing-lines", [](Records& r) {
        addLine(r, 100, 100, 200, 200);
        addLine(r, 100, 200, 200, 100);
    });
    expect("crossing-lines", [](Records& r) { addLine(r, 100, 0, 100, 50); });
    expect("overlapping-lines", [](Records& r) {
        addLine(r, 100, 100, 180, 100);
        addLine(r, 150, 100, 200, 100);
    });
    expect("zero-length-line", [](Records& r) { addLine(r, 100, 100, 100, 100); });
    expect("duplicate-vertices", [](Records& r) { r.lines.modify({0}).from = r.vertices.add({}); });
    expect("two-sided-flag", [](Records& r) { r.lines.modify({0}).flags |= doom::kTwoSided; });
    expect("two-sided-flag", [&](Records& r) { r.lines.modify(portal).flags = 0; });
    expect("mixed-sectors", [](Records& r) { r.sides.modify(r.lines[{1}].front).sector = {2}; });
    expect("unclosed-sector", [&](Records& r) { r.sides.erase(std::exchange(r.lines.modify(portal).back, {})); });
    expect("no-front-side", [](Records& r) {
        Linedef& line = r.lines.modify({1});
        line = {line.to, line.from, {}, line.front, line.flags};
    });
    expect("unused-records", [](Records& r) {
        r.vertices.add({});
        r.sides.add({r.sectors.add({})});
    });
    expect("no-start", [](Records& r) { r.things.erase({0}); });
    expect("start-outside", [](Records& r) { r.things.modify({0}).at = Point::units(-500, 0); });
    expect("thing-stuck", [](Records& r) { r.things.modify({0}).at = Point::units(3, 3); });
    expect("thing-outside", [](Records& r) { r.things.add({Point::units(-8, 100), 0, doom::kSoulSphere}); });
    expect("thing-outside", [](Records& r) { r.things.add({Point::units(-800, 100), 0, doom::kSoulSphere}); });
}

TEST_CASE("a room that lacks a wall is unclosed, and a ceiling below its floor is raised to it") {
    Records records = rooms().records();
    records.lines.erase({1});
    CHECK_THAT(only(SectorLevel(records), "unclosed-sector").message, mentions("sector 0 is not closed"));

    records = rooms().records();
    records.sectors.modify({1}).ceiling = -8;
    const SectorLevel broken(records);
    CHECK(must(only(broken, "ceiling-below-floor").fix->apply(broken)).sectors()[{1}].ceiling == 0);
}

TEST_CASE("a fix is refused for any level but the one that was checked") {
    const SectorLevel level = Sketch().sector({rectangle(0, 0, 256, 256)}).level();
    const Result<SectorLevel> fixed = only(level, "no-start").fix->apply(withSector(level, 8, 8, {.light = 1}));
    REQUIRE_FALSE(fixed);
    CHECK_THAT(fixed.error().message, mentions("has changed"));
}

TEST_CASE("an exit or a room that cannot be reached is reported with its cause") {
    const auto [exitX, kind] = GENERATE(std::pair{768, "unreachable-exit"}, std::pair{0, "unreachable-area"});
    const SectorLevel level = rooms(exitX);
    const auto cause = [name = kind](const SectorLevel& changed) { return only(changed, name).message; };
    CHECK_THAT(cause(withSector(level, 300, 8, {.floor = 25})),
               mentions("a step of 25 (the player climbs 24) at (256, 128)"));
    CHECK_THAT(cause(withSector(level, 300, 8, {.ceiling = 55})), mentions("headroom of 55"));
    CHECK_THAT(cause(withLine(level, 256, 128, {.flags = doom::kBlocking})), mentions("an impassable line"));
    CHECK_THAT(cause(carved(level, rectangle(200, -8, 230, 300))), mentions("no opening leads there"));
    CHECK(report(withSector(level, 300, 8, {.floor = 24, .ceiling = 80})).empty());
}

TEST_CASE("a gap is too narrow up to 32, beside a pillar or between corners, within one sector") {
    const auto pillar = [](int gap) { return carved(rooms(), rectangle(400, 20, 464, 256 - gap)); };
    CHECK_THAT(only(pillar(32), "unreachable-exit").message, mentions("a gap 32 wide"));
    CHECK(report(pillar(33)).empty());

    const auto corners = [](int x) {
        return carved(carved(rooms(), rectangle(400, -8, 464, 120)), rectangle(x, 138, 560, 300));
    };
    CHECK_THAT(only(corners(488), "unreachable-exit").message, mentions("a gap 30 wide"));
    // The player is square, and so needs that much across or along.
    CHECK(report(corners(500)).empty());

    const SectorLevel crate =
        withSector(must(edit::draw(rooms(), rectangle(400, 20, 464, 236), true)), 430, 128, {.floor = 64});
    CHECK_THAT(only(crate, "unreachable-exit").message, mentions("a step of 64"));
}

TEST_CASE("doors, lifts and teleports explain what would be out of reach") {
    const SectorLevel shut = withSector(rooms(), 300, 8, {.ceiling = 0});
    CHECK_THAT(report(shut), mentions("[unreachable-exit]"));
    CHECK(report(withLine(shut, 256, 128, {.special = 1})).empty());

    const SectorLevel high = withSector(rooms(), 300, 8, {.floor = 64, .tag = 3});
    CHECK_THAT(report(high), mentions("[unreachable-exit]"));
    CHECK(report(withLine(high, 256, 128, {.special = 62, .tag = 3})).empty());

    const SectorLevel padded =
        must(edit::draw(withSector(shut, 400, 8, {.tag = 5}), rectangle(128, 96, 192, 160), true));
    const SectorLevel pad = withLine(padded, 128, 128, {.special = 97, .tag = 5});
    CHECK_THAT(report(pad), mentions("[unreachable-exit]"));
    CHECK(report(must(edit::placeThing(pad, {.at = Point::units(500, 128), .type = 14}))).empty());
}

TEST_CASE("windows, ledges and closets are scenery") {
    CHECK(report(withSector(rooms(0), 300, 8, {.floor = 32, .ceiling = 96})).empty());
    CHECK(report(withSector(must(edit::draw(rooms(0), points({{736, 0}, {736, 256}}), false)), 750, 8, {.floor = 48}))
              .empty());
    const SectorLevel shut = withSector(rooms(0), 300, 8, {.ceiling = 0});
    CHECK(report(must(edit::placeThing(shut, {.at = Point::units(500, 128), .type = 3001}))).empty());
}

TEST_CASE("a pit is reported unless the player can climb out, or is meant to die in it") {
    const SectorLevel level = must(edit::draw(rooms(), rectangle(400, 64, 528, 192), true));
    CHECK_THAT(only(withSector(level, 450, 128, {.floor = -25}), "pit").message,
               mentions("(464, 128) has no way out: its lowest edge is a step of 25"));
    CHECK(report(withSector(level, 450, 128, {.floor = -24})).empty());
    CHECK(report(withSector(level, 450, 128, {.floor = -64, .special = 5})).empty());
    // The exit lies beyond a trench that can be leapt.
    CHECK_THAT(report(withSector(rooms(), 300, 8, {.floor = -64})), mentions("[pit]") && !mentions("unreachable"));
}

TEST_CASE("a slot or a hole that has no room for the player is no pit") {
    const auto sunken = [](const std::vector<Point>& outline) {
        return withSector(must(edit::draw(rooms(), outline, true)), 410, 128, {.floor = -64});
    };
    CHECK(report(sunken(rectangle(400, 48, 432, 208))).empty());
    CHECK_THAT(report(sunken(rectangle(400, 48, 464, 208))), mentions("[pit]"));

    CHECK(report(sunken(points({{340, 128}, {700, 129}, {700, 128}}))).empty());

    const SectorLevel hole = sunken(rectangle(400, 96, 464, 160));
    const auto holding = [&](int type) {
        return must(edit::placeThing(hole, {.at = Point::units(432, 128), .type = type}));
    };
    constexpr int kTechColumn = 48;
    CHECK(report(holding(kTechColumn)).empty());
    CHECK_THAT(report(holding(doom::kSoulSphere)), mentions("[pit]"));
}

TEST_CASE("a level without an exit gets a warning") {
    CHECK(only(withLine(rooms(), 768, 128, {.special = 0}), "no-exit").severity == check::Severity::Warning);
}

TEST_CASE("the samples have no problems") {
    for (const char* name : {"five-rooms", "maze", "maze-harbour", "maze-rings", "outpost", "showcase"}) {
        const auto file =
            must(formats::LevelFile::open(fmt::format("{}/maps/{}.level", SECTORWRIGHT_SOURCE_DIR, name)));
        for (const check::Problem& problem : allProblems(must(file.load(0))))
            FAIL_CHECK(name << ": " << problem.message);
        CHECK(file.levels().size() == 1);
    }
}

TEST_CASE("Freedoom has no error") {
    for (const Level& level : freedoomMaps()) {
        for (const check::Problem& problem : check::findProblems(level)) {
            INFO(level.name << ": " << problem.message);
            CHECK(problem.severity == check::Severity::Warning);
            CHECK(problem.kind != "no-exit");
        }
    }
}

TEST_CASE("Freedoom has every exit and key in reach, and few warnings about routes", "[.sweep]") {
    int routeWarnings = 0;
    for (const Level& level : freedoomMaps()) {
        for (const check::Problem& problem : allProblems(level)) {
            INFO(level.name << ": " << problem.message);
            CHECK(problem.kind != "locked-in-key");
            CHECK_FALSE(problem.kind.ends_with("-exit"));
            routeWarnings += problem.kind == "pit" || problem.kind == "unreachable-area" ? 1 : 0;
        }
    }
    CHECK(routeWarnings <= 8); // In 68 maps.
}

TEST_CASE("the faults in Freedoom's geometry are found, and no fix adds to them") {
    for (const char* name : {"E3M6", "E3M7", "MAP20"}) {
        const SectorLevel level = freedoomMap(name);
        const std::size_t before = defects(level).size();
        std::size_t fewest = before;
        for (const check::Problem& problem : check::findProblems({level})) {
            if (const Result<SectorLevel> fixed = problem.fix ? problem.fix->apply(level) : refused("no fix")) {
                INFO(name << ": " << problem.message);
                const std::size_t after = defects(*fixed).size();
                CHECK(after <= before);
                fewest = std::min(fewest, after);
            }
        }
        INFO(name);
        CHECK(fewest < before);
    }
}
