#include "edit/paste.h"
#include "formats/wad/udmf.h"
#include "level/actions.h"
#include "level/target.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "support/door_level.h"
#include "wad_files.h"

namespace sw::test {
namespace {

using profile::Arguments;

SectorLevel forPort(const SectorLevel& level, const std::string& port, const std::string& game = "") {
    return must(withTold(level, profile::Library::builtIn(), game, port));
}

/// Fails the test if anything is lost.
SectorLevel whole(const SectorLevel& level, MapFormat format) {
    const edit::Converted converted = must(edit::convert({level}, format));
    CHECK(joined(converted.losses).empty());
    return converted.level.asSectors();
}

SectorLevel reread(const SectorLevel& level) {
    return must(wadOf({level}).load(0)).asSectors();
}

SectorLevel plainRoom() {
    return Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 64).level();
}

/// The room, with a special on its first line.
SectorLevel roomWith(int special, int tag, const std::string& port) {
    Records records = plainRoom().records();
    records.lines.modify({0}).special = static_cast<std::uint16_t>(special);
    records.lines.modify({0}).tag = static_cast<std::uint16_t>(tag);
    records.sectors.modify({0}).tag = static_cast<std::uint16_t>(tag);
    return forPort(SectorLevel(records), port);
}

/// The room in ZDoom's namespace. Its first line, its sector and a second thing have these keys.
SectorLevel zdoomRoom(std::string_view line, std::string_view sector = "", std::string_view thing = "type = 2014;") {
    const std::string text = fmt::format(
        R"(namespace = "zdoom";
        vertex {{ x = 0.0; y = 0.0; }} vertex {{ x = 0.0; y = 256.0; }} vertex {{ x = 256.0; y = 0.0; }}
        linedef {{ v1 = 0; v2 = 1; sidefront = 0; {} }}
        linedef {{ v1 = 1; v2 = 2; sidefront = 0; }} linedef {{ v1 = 2; v2 = 0; sidefront = 0; }}
        sidedef {{ sector = 0; }} sector {{ texturefloor = "FLAT1"; textureceiling = "FLAT1"; {} }}
        thing {{ x = 32.0; y = 32.0; type = 1; }} thing {{ x = 64.0; y = 64.0; {} }})",
        line, sector, thing);
    const std::vector<formats::Lump> lumps{{doomName("MAP01")}, {doomName("TEXTMAP"), text}, {doomName("ENDMAP")}};
    return must(parsedWad(must(formats::encodeWad(lumps))).load(0)).asSectors();
}

const Linedef& firstLine(const SectorLevel& level) {
    return level.lines()[{0}];
}

std::string lossesIn(const SectorLevel& level, MapFormat format) {
    return joined(must(edit::convert({level}, format)).losses);
}

} // namespace

TEST_CASE("conversion: every Freedoom map goes to UDMF and back with the same records") {
    const std::string space = GENERATE("doom", "dsda", "zdoom");
    for (const Level& map : freedoomMaps()) {
        INFO(map.name << " by way of " << space);
        const SectorLevel source = map.asSectors();
        const SectorLevel udmf = whole(space == "doom" ? source : forPort(source, space), MapFormat::Udmf);
        Records stored = must(formats::readTextmap(must(formats::textmapLump(udmf.records()))));
        REQUIRE(stored.dialect->udmfNamespace == space);
        const Records back = whole(SectorLevel(std::move(stored)), MapFormat::Doom).records();
        const Records& old = source.records();
        CHECK((back.lines == old.lines && back.things == old.things && back.sectors == old.sectors));
        CHECK((back.vertices == old.vertices && back.sides == old.sides));
    }
}

TEST_CASE("conversion: every special and sector type with a tag comes back from UDMF") {
    const std::string game = GENERATE("doom2", "heretic");
    const SectorLevel room = forPort(plainRoom(), "zdoom", game);
    Records records = room.records();
    for (const profile::Special& row : room.profile().specials.all())
        for (int number = row.number; number <= std::max(row.number, row.last); number += 37)
            records.lines.add({{0}, {1}, {0}, {}, 0, static_cast<std::uint16_t>(number), 300});
    for (const profile::SectorType& row : room.profile().sectorTypes.all())
        for (const int parts : {0, 0x80, 0x340})
            records.sectors.add({.special = static_cast<std::uint16_t>(row.number | (game == "doom2" ? parts : 0))});
    const SectorLevel back = whole(whole(room.with(records), MapFormat::Udmf), MapFormat::Doom);
    CHECK(back.lines() == records.lines);
    CHECK(back.sectors() == records.sectors);
}

TEST_CASE("conversion: specials get the numbers and arguments that ZDoom plays Doom's with") {
    const auto [doom, special, arguments] = GENERATE(table<int, int, Arguments>({{1, 12, {0, 16, 150, 9}},
                                                                                 {63, 12, {9, 16, 150}},
                                                                                 {133, 13, {9, 64, 0, 130}},
                                                                                 {16, 249, {9, 16, 240}},
                                                                                 {62, 206, {9, 32, 105}},
                                                                                 {36, 242, {9, 32, 136}},
                                                                                 {140, 35, {9, 8, 64}},
                                                                                 {8, 217, {9, 2, 8}},
                                                                                 {97, 70, {0, 9}},
                                                                                 {244, 215, {9, 9}},
                                                                                 {253, 223, {9, 4, 2}},
                                                                                 {51, 244, {}}}));
    INFO(doom);
    const SectorLevel hexen = reread(whole(roomWith(doom, 9, "dsda"), MapFormat::Hexen));
    CHECK(firstLine(hexen).special == special);
    CHECK(firstLine(hexen).arguments == arguments);
    CHECK(firstLine(whole(hexen, MapFormat::Doom)).special == doom);
}

TEST_CASE("conversion: dsda-doom plays a door, a lift, a floor and a ceiling in the Hexen format") {
    // Each opens the way to the exit, once the player has crossed the line at x = 128 or used the door.
    const auto [special, floor, ceiling] = GENERATE(table<int, int, int>(
        {{kManualDoor, 0, 0}, {109, 0, 0}, {120, 40, 128}, {38, 40, 128}, {40, 0, 40}, {0x3C38, 0, 0}, {0, 0, 0}}));
    INFO(special);
    Records records = Sketch()
                          .sector({rectangle(0, 0, 128, 128)})
                          .sector({rectangle(128, 0, 256, 128)})
                          .sector({rectangle(256, 0, 272, 128)}, floor, ceiling)
                          .sector({rectangle(272, 0, 320, 128)})
                          .sector({rectangle(320, 0, 512, 128)})
                          .thing(100, 64)
                          .records();
    records.sectors.modify(kDoorSector).tag = 1000;
    const bool manual = special == kManualDoor;
    const SectorLevel level = withSpecial(withSpecial(SectorLevel(records), 320, kWalkExit), manual ? 256 : 128,
                                          static_cast<std::uint16_t>(special), manual ? 0 : 1000);
    const ScratchFolder folder;
    const Level hexen = must(edit::convert({forPort(level, "dsda")}, MapFormat::Hexen)).level;
    const std::vector<std::string> options{"-nodraw", "-levelstat", "-complevel", "21"};
    REQUIRE(playDemo(folder, "dsda-doom", folder.save("a.wad", {{hexen}}), options, manual).status == 0);
    CHECK(folder.has("levelstat.txt") == (special != 0));
}

TEST_CASE("conversion: the namespace is the port's, or else the game's") {
    const auto spaceOf = [](const SectorLevel& level) { return asUdmf({level}).asSectors().dialect().udmfNamespace; };
    const auto guessed = [](const SectorLevel& level) { return withGuess(level, profile::Library::builtIn(), {}); };
    CHECK(spaceOf(plainRoom()) == "doom");
    CHECK(spaceOf(forPort(plainRoom(), "", "heretic")) == "heretic");
    CHECK(spaceOf(forPort(plainRoom(), "dsda")) == "dsda");
    CHECK(spaceOf(guessed(withSpecial(plainRoom(), 0, 340))) == "doom");
    const SectorLevel hexen = must(hexenWad().load(0)).asSectors();
    CHECK(spaceOf(hexen) == "zdoom");
    CHECK(spaceOf(forPort(hexen, "", "hexen")) == "hexen");

    const SectorLevel inDoom = reread(whole(doorLevel(), MapFormat::Udmf));
    CHECK(whole(inDoom, MapFormat::Udmf) == inDoom);
    const SectorLevel inDsda = reread(whole(forPort(inDoom, "dsda"), MapFormat::Udmf));
    CHECK(inDsda.dialect().udmfNamespace == "dsda");
    CHECK(inDsda.lines() == whole(forPort(doorLevel(), "dsda"), MapFormat::Udmf).lines());

    CHECK_THAT(edit::convert({forPort(plainRoom(), "boom")}, MapFormat::Udmf).error().message, mentions("dsda, zdoom"));
    CHECK_THAT(edit::convert({forPort(hexen, "", "hexen")}, MapFormat::Doom).error().message, mentions("Hexen has no"));
}

TEST_CASE("conversion: a Hexen-format map keeps its triggers, line ids and scripts through UDMF") {
    Records records = must(hexenWad().load(0)).asSectors().records();
    records.lines.modify({1}).arguments = {9, 0, 0, 0, 2};
    records.lines.modify({2}) = records.lines[{0}];
    const int activation = GENERATE(range(0, 8));
    records.lines.modify({2}).flags = static_cast<std::uint16_t>(0xE200 | activation << 10);
    const SectorLevel udmf = reread(whole(SectorLevel(records), MapFormat::Udmf));
    CHECK(udmf.lines()[{1}].tag == 521);
    CHECK(udmf.lines()[{1}].special == 0);
    CHECK(actionOf(udmf, udmf.lines()[{2}]) == actionOf(SectorLevel(records), records.lines[{2}]));
    const SectorLevel back = whole(udmf, MapFormat::Hexen);
    CHECK(back.lines() == records.lines);
    CHECK(back.things() == records.things);
    CHECK(back.dialect() == *records.dialect);
}

TEST_CASE("conversion: a remembered number counts only while the line is unchanged") {
    constexpr int kGeneralisedLift = 0x344B; // As 62 is.
    const SectorLevel udmf = whole(roomWith(kGeneralisedLift, 9, "dsda"), MapFormat::Udmf);
    CHECK(firstLine(whole(udmf, MapFormat::Doom)).special == kGeneralisedLift);
    Records edited = udmf.records();
    edited.lines.modify({0}).arguments[1] = 64;
    CHECK(firstLine(whole(udmf.with(edited), MapFormat::Doom)).special == 123);
}

TEST_CASE("conversion: a mover without a tag goes on doing what its port made of it") {
    CHECK(firstLine(whole(roomWith(62, 0, "zdoom"), MapFormat::Udmf)).special == 206);
    CHECK(firstLine(whole(roomWith(62, 0, "dsda"), MapFormat::Udmf)).special == 0);
    CHECK_THAT(lossesIn(roomWith(62, 0, ""), MapFormat::Hexen), mentions("with tag 0"));
}

TEST_CASE("conversion: large tags are renumbered for the Hexen format, but not a boss's") {
    const edit::Converted converted = must(edit::convert({roomWith(62, 1000, "dsda")}, MapFormat::Hexen));
    CHECK_THAT(joined(converted.losses), mentions("renumbered: 1000 to 1 (sector 0 at"));
    CHECK(firstLine(converted.level.asSectors()).arguments[0] == 1);
    CHECK(converted.level.asSectors().sectors()[{0}].tag == 1);
    CHECK(lumpOf(wadOf(converted.level), "BEHAVIOR").starts_with("ACS"));
    CHECK_THAT(lossesIn(roomWith(62, 666, "dsda"), MapFormat::Hexen), mentions("does not fit a byte were removed"));
}

TEST_CASE("conversion: a teleport to a thing becomes one to its sector, and a lock moves into the special") {
    const SectorLevel teleport =
        zdoomRoom("special = 70; arg0 = 5; playercross = true; monstercross = true;", "", "type = 14; id = 5;");
    const SectorLevel doom = must(edit::convert({teleport}, MapFormat::Doom)).level.asSectors();
    CHECK(firstLine(doom).special == 39);
    CHECK(firstLine(doom).tag != 0);
    CHECK(firstLine(doom).tag == doom.sectors()[{0}].tag);

    const SectorLevel locked =
        zdoomRoom("special = 12; arg1 = 16; arg2 = 150; locknumber = 130; playeruse = true; repeatspecial = true;");
    CHECK(firstLine(whole(locked, MapFormat::Doom)).special == 26);
    CHECK(firstLine(whole(locked, MapFormat::Hexen)).arguments == Arguments{0, 16, 150, 130});
}

TEST_CASE("conversion: each kind of loss is listed, with its first record") {
    using enum MapFormat;
    CHECK(lossesIn(zdoomRoom("special = 80; arg0 = 1; playeruse = true;"), Doom) ==
          "specials that have no counterpart were removed: 80 (linedef 0 at (0, 0))\n");
    CHECK_THAT(lossesIn(zdoomRoom("special = 11; arg0 = 1; arg1 = 20; playeruse = true;"), Doom),
               mentions("nearest one: 11 to 103"));
    CHECK_THAT(lossesIn(zdoomRoom("special = 74; arg0 = 7; playeruse = true;"), Doom),
               mentions("nearest one: 74 to 11"));
    CHECK_THAT(lossesIn(zdoomRoom("special = 11; arg1 = 16; playeruse = true; playercross = true;"), Hexen),
               mentions("several triggers"));
    CHECK_THAT(lossesIn(zdoomRoom("", "special = 201;"), Doom), mentions("201 to 0 (sector 0"));
    CHECK_THAT(lossesIn(zdoomRoom("alpha = 0.5; blocksight = false;", "gravity = 2.0; xscalefloor = 1.0;"), Hexen),
               mentions("left out: alpha (linedef 0") && mentions("left out: gravity (sector 0"));
    CHECK_THAT(lossesIn(zdoomRoom("", "", "type = 9001; id = 3; dormant = true; skill1 = true;"), Doom),
               mentions("left out: tag (thing 1 at (64, 64))") && mentions("dormant") && mentions("skill1"));
    CHECK_THAT(lossesIn(forPort(zdoomRoom("special = 182;", "lightcolor = 255;"), "dsda"), Udmf),
               mentions("to no effect: 182") && mentions("to no effect: lightcolor"));
    CHECK_THAT(lossesIn(must(hexenWad().load(0)).asSectors(), Doom), mentions("its SCRIPTS lump was left out"));
}

TEST_CASE("conversion: a paste between kinds of map translates its specials") {
    const auto pastedInto = [](MapFormat format, const SectorLevel& clip) {
        return must(edit::paste(whole(forPort({}, "dsda"), format), clip, {}));
    };
    SectorLevel level = doorLevel();
    for (const MapFormat format : {MapFormat::Hexen, MapFormat::Udmf, MapFormat::Doom}) {
        level = pastedInto(format, level);
        int doors = 0;
        for (const auto& entry : level.lines())
            if (const rules::Action action = actionOf(level, entry.second); action.opensDoor() && action.byPlayer.use)
                ++doors;
        CHECK(doors == 2);
        CHECK(isInSinglePlayer(level, level.things()[level.playerStart()]));
    }
}

} // namespace sw::test
