// Which game and port a level is for: guessed from the map and its file, or told.
#include "edit/convert.h"
#include "edit/field_edits.h"
#include "edit/properties.h"
#include "formats/profile_files.h"
#include "level/target.h"
#include "support/catch.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

SectorLevel roomWith(const char* floor, std::initializer_list<int> types = {}) {
    Sketch sketch = Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 64);
    for (const int type : types)
        sketch.thing(128, 128, 0, type);
    const Material picture = Material::texture(doomName(floor));
    const SectorId room{0};
    const SectorLevel level = must(
        edit::changeSectors(sketch.level(), std::array{room}, {.floorMaterial = picture, .ceilingMaterial = picture}));
    return must(edit::changeSides(level, level.edgesOf(room), {.upper = picture, .middle = picture, .lower = picture}));
}

SectorLevel withLineSpecial(const SectorLevel& level, int special) {
    return must(edit::changeLines(level, std::array{LineId{0}}, {.special = special}));
}

std::string guessOf(const SectorLevel& level, const char* name) {
    return describeTarget(must(wadOf({level, name}).load(0)).asSectors());
}

} // namespace

TEST_CASE("the game is guessed from a map's name, its pictures and its things") {
    CHECK(guessOf(roomWith("FLAT1"), "E1M1") == "Doom with Vanilla (guessed)");
    CHECK(guessOf(roomWith("FLAT1", {64}), "MAP07") == "Doom II with Vanilla (guessed)");
    CHECK(guessOf(roomWith("FLAT1", {64}), "E1M1") == "Doom with Vanilla (guessed)");
    const Level inUdmf = must(edit::convert({roomWith("FLAT1", {64})}, MapFormat::Udmf)).level;
    CHECK(withGuess(inUdmf.asSectors(), installedProfiles(), {"E1M1"}).profile().choice.game == "doom2");
    CHECK(guessOf(roomWith("FLOOR04"), "E1M1") == "Heretic with Vanilla (guessed)");
    CHECK(guessOf(roomWith("MINE", {90, 92, 94}), "E2M1") == "Heretic with Vanilla (guessed)");
    CHECK(guessOf(roomWith("FLOOR4_8", {90, 92, 94}), "E2M1") == "Doom with Vanilla (guessed)");
    CHECK(describeTarget(must(hexenWad().load(0)).asSectors()) == "Doom II with ZDoom (guessed)");
    CHECK(describeTarget(must(udmfWad("namespace = \"DSDA\";").load(0)).asSectors()) ==
          "Doom II with dsda-doom (guessed)");
    CHECK(must(udmfWad("namespace = \"hexen\";").load(0)).asSectors().profile().choice.game == "hexen");
}

TEST_CASE("the port is guessed as the first that knows the map, also after an edit") {
    const SectorLevel plain = must(wadOf({roomWith("FLAT1", {32000, 4001})}).load(0)).asSectors();
    CHECK(plain.profile().choice.port == "vanilla");
    for (const auto& [special, port] : {std::pair(13443, "boom"), {271, "mbf21"}, {340, "zdoom"}, {999, "vanilla"}}) {
        const SectorLevel edited = withLineSpecial(plain, special);
        CHECK(must(wadOf({edited}).load(0)).asSectors().profile().choice.port == port);
        CHECK(withGuessRevised(plain, edited).profile().choice.port == port);
    }
    const SectorLevel told = must(withTold(plain, profile::Library::builtIn(), "", "vanilla"));
    CHECK(describeTarget(withGuessRevised(told, withLineSpecial(told, 13443))) == "Doom II (guessed) with Vanilla");
}

TEST_CASE("what is told lasts in a .level, and is no change to a WAD") {
    const profile::Library& library = profile::Library::builtIn();
    const LevelFile file = wadOf({roomWith("FLAT1")});
    const SectorLevel level = must(file.load(0)).asSectors();
    const SectorLevel told = must(withTold(level, library, "heretic", "dsda"));
    CHECK(describeTarget(throughLevelText({told}).asSectors()) == "Heretic with dsda-doom");
    CHECK(savedWad(file, {0, {told}}).wad()->bytes() == file.wad()->bytes());
    CHECK_THAT(must(levelText({level})), mentions("\"version\": 1") && !mentions("game"));
    CHECK(describeTarget(throughLevelText({withGuess(level, library, {"E1M1", "heretic"})}).asSectors()) ==
          "Heretic with Vanilla (guessed)");

    CHECK_THAT(errorOf(withTold(level, library, "heretic", "boom")), mentions("boom does not play the game heretic"));
    CHECK_THAT(errorOf(withTold(level, library, "quake", "")), mentions("there are doom, doom2, heretic, hexen"));
    const SectorLevel boom = must(withTold(level, library, "doom2", "boom"));
    CHECK(describeTarget(must(withTold(boom, library, "heretic", ""))) == "Heretic with Vanilla (guessed)");
}

TEST_CASE("a level for Heretic is written with that game's pictures") {
    const SectorLevel drawn = Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 64).level();
    const SectorLevel told = must(withTold(drawn, profile::Library::builtIn(), "heretic", ""));
    CHECK(guessOf(told, "E1M1") == "Heretic with Vanilla (guessed)");
}

TEST_CASE("a field is set wherever the map's format keeps it, and within what it can hold") {
    const auto set = [](const SectorLevel& level, auto object, const char* key, const FieldValue& value) {
        using Record = std::remove_cvref_t<decltype(*edit::recordOf(level, object))>;
        return edit::changeField<decltype(object)>(level, std::array{object},
                                                   *level.profile().field(kindOf<Record>(), key),
                                                   [&](const FieldValue&) { return value; });
    };
    const SectorLevel hexen = must(hexenWad().load(0)).asSectors();
    CHECK(must(set(hexen, LineId{2}, "activation", 3.0)).lines()[{2}].flags == 0xC01);
    CHECK_THAT(errorOf(set(hexen, LineId{2}, "arg1", 256.0)), mentions("from 0 to 255"));
    CHECK_THAT(errorOf(set(hexen, LineId{2}, "id", 2.0)), mentions("gets its tag from a special"));
    CHECK_THAT(errorOf(set(hexen, SectorId{0}, "heightfloor", 999.0)), mentions("below the floor"));
    CHECK(must(set(roomWith("FLAT1"), ThingId{0}, "single", 0.0)).things()[{0}].flags == 0x17);

    SectorLevel udmf = must(udmfWad(R"(namespace="zdoom"; thing{x=0;y=0;type=1;skill2=true;skill1=true;}
        sector{texturefloor="A";textureceiling="B";gravity=0.5;})")
                                .load(0))
                           .asSectors();
    udmf = must(set(must(set(udmf, ThingId{0}, "height", 8.5)), ThingId{0}, "skill1", 0.0));
    udmf = must(set(must(set(udmf, SectorId{0}, "gravity", 1.0)), SectorId{0}, "comment", "a \"b\""));
    udmf = must(edit::changeExtra<SectorId>(udmf, std::array{SectorId{0}}, "user_depth", "-3"));
    CHECK(textmapOf(udmf) == R"(namespace="zdoom"; thing{x=0;y=0;type=1;skill2=true;skill1=false;height = 8.5;}
        sector{texturefloor="A";textureceiling="B";comment = "a \"b\"";user_depth = -3;})");
    CHECK_THAT(errorOf(edit::changeExtra<SectorId>(udmf, std::array{SectorId{0}}, "a", "1; b = 2")),
               mentions("a UDMF value is"));
}

TEST_CASE("a profile reads as people save it") {
    const ScratchFolder folder;
    folder.write("Mine.PROFILE", "\xEF\xBB\xBFkind = port\r\ntitle = M\xC3\xBCne\r\nbuilds on = boom\r\n");
    const profile::Library library(profileFilesIn({folder.path()}));
    CHECK(library.problems().empty());
    CHECK(library.profile({"doom2", "mine"}).portTitle == "M\xC3\xBCne");
}

TEST_CASE("a version 2 .level opens with its port and its specials' arguments") {
    const SectorLevel level = must(firstLevelOf(fixture("arguments-v2.level"))).asSectors();
    CHECK(describeTarget(level) == "Doom II with dsda-doom");
    const Linedef& door = level.lines()[level.linesIn(Box::around(Point::units(256, 128))).at(0)];
    CHECK(door.special == 12);
    CHECK(door.arguments == profile::Arguments{0, 16, 150});
    CHECK(level.things()[{1}].tag == 7);
    CHECK(level.things()[{1}].height == 24);
}
