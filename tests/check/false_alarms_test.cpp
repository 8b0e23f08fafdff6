// What mappers do on purpose is no warning, and the slip that looks like it still is.
#include "check/check.h"
#include "check/play.h"
#include "edit/draw.h"
#include "formats/assets/resource_stack.h"
#include "level/resources.h"
#include "level/target.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/mods.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;

namespace {

/// West to east: a room with the start and the exit, a strip at 256, and a room at 288.
struct Suite {
    explicit Suite(MapFormat format = MapFormat::Doom, const std::string& port = "boom")
        : records(Sketch()
                      .sector({rectangle(0, 0, 256, 256)})
                      .sector({rectangle(256, 0, 288, 256)})
                      .sector({rectangle(288, 0, 544, 256)})
                      .thing(64, 128)
                      .records()) {
        Dialect dialect{format, format == MapFormat::Udmf ? "zdoom" : ""};
        dialect.target = {&profile::Library::builtIn(), "doom2", port, true, true};
        records.dialect = std::make_shared<const Dialect>(dialect);
    }

    Linedef& line(int x) {
        return records.lines.modify(SectorLevel(records).linesIn(Box::around(Point::units(x, 128))).at(0));
    }
    /// Takes the textures off the side of the line at `x` that faces a sector.
    void strip(int x, std::uint32_t sector) {
        for (const SideId id : {line(x).front, line(x).back})
            if (id && records.sides[id].sector == SectorId{sector})
                records.sides.set(id, {SectorId{sector}});
    }
    Sector& sector(std::uint32_t id) { return records.sectors.modify({id}); }
    Thing& put(int x, std::uint16_t type) {
        return records.things.modify(records.things.add({Point::units(x, 64), 0, type}));
    }
    bool has(std::string_view kind) const {
        return std::ranges::count(check::findProblems({SectorLevel(records)}), kind, &check::Problem::kind) > 0;
    }

    Records records;
};

constexpr std::uint16_t kDeathmatchStartType = 11;

} // namespace

TEST_CASE("a bare wall counts behind a door that opens, or where an item lies, but not in a sealed closet") {
    Suite map;
    map.sector(1).ceiling = 0;
    map.strip(544, 2);
    CHECK_FALSE(map.has("missing-texture"));
    SECTION("a door") {
        map.sector(1).tag = map.line(0).tag = 1;
        map.line(0).special = 103;
        CHECK(map.has("missing-texture"));
    }
    SECTION("an item") {
        map.put(400, doom::kSoulSphere);
        CHECK(map.has("missing-texture"));
    }
    SECTION("a teleport for the player, but not one for monsters") {
        map.put(400, 14);
        map.sector(2).tag = map.line(256).tag = 1;
        map.line(256).special = 126;
        CHECK_FALSE(map.has("missing-texture"));
        map.line(256).special = 195;
        CHECK(map.has("missing-texture"));
    }
}

TEST_CASE("the back of a wall that sinks for good may be bare, but not that of a lift") {
    Suite map;
    map.sector(1).floor = 128;
    map.sector(1).tag = map.line(0).tag = 1;
    map.strip(288, 2);
    map.line(0).special = 23;
    CHECK_FALSE(map.has("missing-texture"));
    map.line(0).special = 62;
    CHECK(map.has("missing-texture"));
    map.line(0).special = 23;
    map.strip(256, 0);
    CHECK(map.has("missing-texture"));
}

TEST_CASE("a bare step is no flaw where it is slight between like flats, under false floors, or up to the sky") {
    Suite map;
    map.strip(256, 0);
    map.sector(1).floor = 8;
    map.sector(1).floorMaterial = map.sector(0).floorMaterial;
    CHECK_FALSE(map.has("missing-texture"));
    map.sector(1).floorMaterial = Material::builtIn("gold");
    CHECK(map.has("missing-texture"));
    map.sector(1).tag = map.line(544).tag = 1;
    map.line(544).special = 242;
    CHECK_FALSE(map.has("missing-texture"));

    Suite yard;
    yard.strip(256, 0);
    yard.sector(1).ceiling = 64;
    CHECK(yard.has("missing-texture"));
    yard.sector(1).ceilingMaterial = Material::texture(doomName("F_SKY1"));
    CHECK_FALSE(yard.has("missing-texture"));
}

TEST_CASE("a bare step is no flaw in a gutter, or overhead between like ceilings") {
    Suite gutter;
    gutter.sector(1).floor = -16;
    gutter.strip(256, 1);
    CHECK_FALSE(gutter.has("missing-texture"));
    gutter.sector(2).floor = -32;
    CHECK(gutter.has("missing-texture"));

    Suite beam;
    beam.strip(256, 0);
    beam.sector(1).ceilingMaterial = beam.sector(0).ceilingMaterial;
    beam.sector(1).ceiling = 64;
    CHECK_FALSE(beam.has("missing-texture"));
    beam.sector(1).ceiling = 32;
    CHECK(beam.has("missing-texture"));
}

TEST_CASE("a fifth player's start matters only to a port that stops at it") {
    Suite boom;
    boom.put(100, 4001);
    CHECK_FALSE(boom.has("unknown-thing"));
    Suite vanilla(MapFormat::Doom, "vanilla");
    vanilla.put(100, 4001);
    CHECK(vanilla.has("unknown-thing"));
}

TEST_CASE("a bare step is no flaw within a sector that moves for good") {
    Suite map;
    map.sector(2).floor = -24;
    map.strip(288, 2);
    CHECK(map.has("missing-texture"));
    map.sector(2).tag = map.line(0).tag = 1;
    map.line(0).special = 18;
    CHECK_FALSE(map.has("missing-texture"));
}

TEST_CASE("a room with no way in is no flaw if it controls other sectors") {
    Suite map;
    map.records = must(edit::draw(SectorLevel(map.records), rectangle(1024, 0, 1280, 256), true)).records();
    map.line(0).special = 11;
    const auto problemsOfPlay = [&] { return check::checkPlay(SectorLevel(map.records), nullptr, {}).problems; };
    CHECK(problemsOfPlay().at(0).kind == "unreachable-area");
    map.sector(0).tag = map.line(1280).tag = 1;
    map.line(1280).special = 242;
    CHECK(problemsOfPlay().empty());
}

TEST_CASE("a horizon or a portal needs no texture") {
    Suite map(MapFormat::Udmf, "zdoom");
    map.strip(0, 0);
    CHECK(map.has("missing-texture"));
    map.line(0).special = GENERATE(9, 301);
    CHECK_FALSE(map.has("missing-texture"));
}

TEST_CASE("a line without the two-sided flag is a wall to walk through, if both sides have a middle texture") {
    Suite map;
    map.line(256).flags = 0;
    map.records.sides.modify(map.line(256).front).middle = Material::builtIn("gold");
    CHECK(map.has("two-sided-flag"));
    map.records.sides.modify(map.line(256).back).middle = Material::builtIn("gold");
    CHECK_FALSE(map.has("two-sided-flag"));
}

TEST_CASE("a ceiling under its floor is a flaw in a room, and not in a strip or a sector that moves") {
    Suite map;
    map.sector(1).ceiling = -8;
    CHECK_FALSE(map.has("ceiling-below-floor"));
    map.put(272, doom::kSoulSphere);
    CHECK(map.has("ceiling-below-floor"));
    map.sector(1).tag = 1;
    CHECK_FALSE(map.has("ceiling-below-floor"));
    map.sector(2).ceiling = -8;
    CHECK(map.has("ceiling-below-floor"));
}

TEST_CASE("a thing in the void is a flaw unless it is in no skill, or only makes a sound") {
    Suite map(MapFormat::Hexen, "zdoom");
    map.put(-100, 14001);
    map.put(-100, doom::kSoulSphere).flags = 0;
    CHECK_FALSE(map.has("thing-outside"));
    map.put(-100, GENERATE(as<std::uint16_t>(), 14, kDeathmatchStartType, doom::kSoulSphere));
    CHECK(map.has("thing-outside"));
}

TEST_CASE("a map for deathmatch alone needs no exit") {
    Suite map;
    CHECK(map.has("no-exit"));
    map.put(100, kDeathmatchStartType);
    CHECK_FALSE(map.has("no-exit"));
    map.put(400, doom::kSpectre);
    CHECK(map.has("no-exit"));
}

TEST_CASE("what belongs to a related engine is not called unknown") {
    Suite map(MapFormat::Udmf, "zdoom");
    map.put(100, 5230);
    CHECK_FALSE(map.has("unknown-thing"));
    map.put(100, 30006);
    CHECK(map.has("unknown-thing"));

    Dialect dialect = *map.records.dialect;
    dialect.udmfNamespace = "Eternity";
    map.records.dialect = std::make_shared<const Dialect>(dialect);
    CHECK(map.has("unknown-thing"));
    dialect.target.portTold = false;
    map.records.dialect = std::make_shared<const Dialect>(dialect);
    CHECK_FALSE(map.has("unknown-thing"));
}

TEST_CASE("an unknown name where a wall shows none matters only to a port that stops at it") {
    const auto assets = freedoomFile(2).assets();
    const auto isReported = [&](const char* port, Material Sidedef::* part) {
        Suite map(MapFormat::Doom, port);
        map.records.sides.modify(map.line(0).front).*part = Material::texture(doomName("NOSUCH"));
        const check::Problems problems = check::findProblems({SectorLevel(map.records)}, {assets->resources()});
        return std::ranges::count(problems, "unknown-texture", &check::Problem::kind) > 0;
    };
    CHECK(isReported("vanilla", &Sidedef::upper));
    CHECK(isReported("zdoom", &Sidedef::middle));
    CHECK_FALSE(isReported("zdoom", &Sidedef::upper));
}

TEST_CASE("a texture that a mod's list has for two games is the IWAD's") {
    const ScratchFolder folder;
    const std::string mod =
        writeMod(folder / "mod", {{"textures/texture1.txt", "STEP1 32 8\nSTEP1 32 16\nSTEP2 32 8\n"}});
    const auto assets = must(formats::resourcesFor(nullptr, "doom2", {freedoomPath(2), {mod}}));
    const auto sourceOf = [&](const char* name) {
        return assets->resources()->listed(PictureName(name), Surface::Wall)->source;
    };
    CHECK(sourceOf("STEP1") == 0);
    CHECK(sourceOf("STEP2") == 1);
}
