#include "check/check.h"
#include "edit/draw.h"
#include "edit/helpers/doors.h"
#include "edit/properties.h"
#include "edit/topology.h"
#include "level/resources.h"
#include "support/all_problems.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Three rooms in a row, with doors at 256 and 544. The start is in the west, and the exit in the east.
struct Corridor {
    Corridor() {
        Sketch sketch;
        for (const auto& [left, right] : {std::pair{0, 256}, {256, 288}, {288, 544}, {544, 576}, {576, 832}})
            sketch.sector({rectangle(left, 0, right, 256)});
        records = must(edit::makeDoor(must(edit::makeDoor(sketch.thing(64, 128).level(), {1})), {3})).records();
        line(832).special = 11;
    }

    Linedef& line(int x) {
        return records.lines.modify(SectorLevel(records).linesIn(Box::around(Point::units(x, 128))).at(0));
    }
    Sidedef& front(int x) { return records.sides.modify(line(x).front); }
    Thing& put(int x, std::uint16_t type) {
        return records.things.modify(records.things.add({Point::units(x, 128), 0, type}));
    }
    void lock(int x, std::uint16_t special) { line(x).special = line(x + 32).special = special; }

    std::string found(const check::Pictures& pictures = {}) const {
        std::string text;
        for (const check::Problem& problem : allProblems({SectorLevel(records)}, pictures))
            text += fmt::format("{} [{}] {}\n", nameOf(problem.severity), problem.kind, problem.message);
        return text;
    }
    void fixFirst(const check::Pictures& pictures = {}) {
        const SectorLevel level(records);
        records = must(check::findProblems({level}, pictures).at(0).fix.value().apply(level)).records();
    }

    Records records;
};

Material doomPicture(std::string_view name) {
    return Material::texture(doomName(name));
}

} // namespace

TEST_CASE("a bare wall is reported where it shows, and its fix clothes it") {
    Corridor map;
    REQUIRE(map.found().empty());
    map.front(256).lower = {};
    const SectorLevel level(map.records);
    for (const HalfEdge edge : level.edgesOf({1})) // The shut door has no height.
        map.records.sides.modify(level.lines()[edge.line].side(edge.back)).middle = {};
    CHECK(map.found().empty());
    map.front(256).upper = {};
    map.front(0).middle = {};
    CHECK_THAT(map.found(), mentions("[missing-texture]") && mentions("and 1 more"));
    map.fixFirst();
    CHECK(map.found().empty());

    map.front(256).upper = {};
    map.records.sectors.modify({0}).ceilingMaterial = doomPicture("F_SKY1");
    CHECK_THAT(map.found(), mentions("no upper texture"));
    map.records.sectors.modify({1}).ceilingMaterial = doomPicture("f_sky1");
    CHECK(map.found().empty());
}

TEST_CASE("a bare wall is out of view in a closet that only shares the sector of a room") {
    Corridor map;
    const SectorLevel level = must(edit::draw(SectorLevel(map.records), rectangle(-256, 0, -128, 256), true));
    map.records =
        must(edit::joinSectors(level, std::array{SectorId{0}, level.sectorAt(Point::units(-200, 128))})).records();
    map.put(-200, doom::kSpectre);
    map.front(-256).middle = {};
    CHECK(map.found().empty());
    map.front(0).middle = {};
    CHECK_THAT(map.found(), mentions("no middle texture faces sector 0") && !mentions("more"));
}

TEST_CASE("a shaft in the ceiling may be bare all round, but not in part") {
    Corridor map;
    SectorLevel level = must(edit::draw(SectorLevel(map.records), rectangle(128, 96, 192, 160), true));
    const SectorId shaft = level.sectorAt(Point::units(160, 128));
    level = must(edit::changeSectors(level, std::array{shaft}, {.floor = 8, .ceiling = 512}));
    map.records = must(edit::changeSides(level, level.edgesOf(shaft), {.upper = Material()})).records();
    CHECK(map.found().empty());
    map.records.sectors.modify(shaft).ceilingMaterial = Material::builtIn("gold");
    CHECK(map.found().empty());
    const HalfEdge one = level.edgesOf(shaft).front();
    map.records.sides.modify(map.records.lines[one.line].side(one.back)).upper = Material::builtIn("gold");
    CHECK_THAT(map.found(), mentions("no upper texture"));
}

TEST_CASE("an unknown name is an error only where it is sure to crash Doom") {
    const auto assets = freedoomFile(2).assets();
    const Resources* resources = assets->resources();
    Corridor map;
    map.front(0).middle = doomPicture("startan3");
    CHECK(map.found({resources, true}).empty());
    map.front(0).middle = doomPicture("NOSUCH");
    CHECK(map.found().empty());
    CHECK_THAT(map.found({resources}), mentions("warning [unknown-texture]") && mentions("freedoom2.wad"));
    CHECK_THAT(map.found({resources, true}), mentions("error [unknown-texture]"));
    map.front(0).middle = doomPicture("FLOOR4_8");
    CHECK_THAT(map.found({resources}), mentions("warning [unknown-texture]") && mentions("is a flat, not a texture"));
    CHECK_THAT(map.found({resources, true}), mentions("error [unknown-texture]"));
    map.fixFirst({resources});
    map.records.sectors.modify({0}).floorMaterial = doomPicture("STARTAN3");
    CHECK_THAT(map.found({resources, true}), mentions("error [unknown-flat]"));
    map.fixFirst({resources});
    CHECK(map.found({resources, true}).empty());
}

TEST_CASE("a trigger needs a sector with its tag, and a teleport a destination there") {
    Corridor map;
    map.line(256).special = 97;
    map.records.sectors.modify({1}).ceiling = 128; // Or the line could not be crossed.
    CHECK_THAT(map.found(), mentions("[no-target] a special with no tag"));
    map.line(256).tag = 7;
    CHECK_THAT(map.found(), mentions("no sector has tag 7"));
    map.records.sectors.modify({4}).tag = 7;
    map.put(100, 14);
    CHECK_THAT(map.found(), mentions("[no-destination]"));
    map.fixFirst();
    CHECK(map.found().empty());
    map.line(0).special = 1;
    CHECK_THAT(map.found(), mentions("no sector is behind the line"));
}

TEST_CASE("a locked door needs a key of its colour, on every skill and on the near side") {
    Corridor map;
    map.lock(544, 26);
    map.put(100, 13);
    CHECK_THAT(map.found(), mentions("there is no blue key for line"));
    map.put(700, 40).flags = 0x03;
    CHECK_THAT(map.found(), mentions("no blue key on hard skill") && mentions("is behind its own door"));
    map.put(400, 5);
    CHECK(map.found().empty());
}

TEST_CASE("keys may lie behind each other's doors, but not in a circle") {
    Corridor map;
    map.lock(256, 28);
    map.lock(544, 26);
    map.put(400, 5);
    map.put(700, 13);
    CHECK_THAT(map.found(), mentions("the blue key") && mentions("the red key") && mentions("cannot be had first"));
    map.put(100, 38);
    CHECK(map.found().empty());
}

TEST_CASE("Freedoom has every catalogued sprite, and no unknown name") {
    for (const int phase : {1, 2}) {
        const formats::LevelFile& file = freedoomFile(phase);
        const auto assets = file.assets();
        for (const profile::ThingType& type : must(file.load(0)).sectorLevel()->profile().things.all())
            if (!type.sprite.empty())
                CHECK(assets->resources()->sprite(type.sprite, type.frame).picture);
        int bareWalls = 0;
        for (std::size_t index = 0; index < file.levels().size(); ++index) {
            for (const check::Problem& problem :
                 check::findProblems(must(file.load(index)), {assets->resources(), true})) {
                INFO(file.levels()[index].name << ": " << problem.message);
                CHECK_FALSE(problem.kind.starts_with("unknown-"));
                bareWalls += problem.kind == "missing-texture" ? 1 : 0;
            }
        }
        CHECK(bareWalls <= 25); // Sectors, in over 30 maps.
    }
}
