// Things and sizes at which a real engine stops, and our checks' word on the same maps.
#include "engine_trial.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;
using Catch::Contains;

namespace {

constexpr int kDemonType = 3002;
constexpr std::uint16_t kEasyFlag = 1;
constexpr std::uint16_t kHardFlag = 4;
constexpr std::uint16_t kNotAloneFlag = 16;

/// The player shoots, which wakes the two demons, and then waits for a death that ends the level: the floor of the
/// first room does that to a player who is hurt enough, and takes far longer to do it unaided.
EngineTrial withDemonsApart(int gap) {
    EngineTrial trial;
    trial.put(kDemonType, 300, 200);
    trial.put(kDemonType, 300 + gap, 200);
    trial.sector(64).special = 11;
    trial.wait(16).press(EngineTrial::kFire).wait(100);
    return trial;
}

/// The player runs into an exit, in a map that has a closet so far to the west.
EngineTrial withClosetAt(int x) {
    EngineTrial trial(EngineTrial::rooms().sector({rectangle(x, 0, x + 16, 16)}));
    trial.line(96).special = 52;
    trial.run(16);
    return trial;
}

} // namespace

TEST_CASE("an unknown thing stops the original engine, if a lone player meets it") {
    EngineTrial trial;
    const ThingId id = trial.records.things.add({Point::units(300, 128), 0, 7777, doom::kAllSkills | kNotAloneFlag});
    CHECK(trial.verdict("unknown-thing") == "warning");
    CHECK(trial.chocolate() == kPlays);
    trial.records.things.modify(id).flags = doom::kAllSkills;
    CHECK(trial.verdict("unknown-thing") == "error");
    CHECK_THAT(trial.chocolate(), Contains("Unknown type 7777"));
    trial.port = "boom";
    CHECK(trial.verdict("unknown-thing") == "warning");
    CHECK(trial.dsda() == kPlays);
    trial.port = "vanilla";
    trial.fix("unknown-thing");
    CHECK_FALSE(trial.records.things.contains(id));
}

TEST_CASE("the first game reads no thing after a monster of the second") {
    Sketch sketch;
    EngineTrial trial(sketch.sector({rectangle(0, 0, 512, 256)}).thing(400, 128, 0, 66).thing(64, 128));
    trial.name = "E1M1";
    CHECK(trial.verdict("foreign-monster") == "error");
    CHECK_THAT(trial.chocolate(), Contains("start missing"));
    trial.fix("foreign-monster");
    CHECK(trial.verdict("foreign-monster") == "none");

    // After the start it is only lost, and the engine knows the second game's lamp.
    trial.put(85, 300);
    trial.put(66, 400);
    CHECK(trial.verdict("foreign-monster") == "warning");
    CHECK(trial.verdict("unknown-thing") == "warning");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("a cube launcher without a target stops the original engine") {
    EngineTrial trial;
    trial.put(89, 400).angle = 180;
    trial.put(87, 200, 60).flags = kHardFlag;
    trial.wait(220);
    CHECK(trial.verdict("lone-thing") == "error");
    CHECK_THAT(trial.chocolate(), Contains("numbraintargets was 0"));
    for (int target = 0; target < 31; ++target)
        trial.put(87, 200 + target, 40);
    CHECK(trial.verdict("lone-thing") == "none");
    CHECK(trial.verdict("too-many-things") == "none");
    CHECK(trial.chocolate() == kPlays);
    trial.put(87, 200, 20);
    CHECK(trial.verdict("too-many-things") == "warning");
}

TEST_CASE("a deathmatch needs four starts") {
    EngineTrial trial;
    CHECK(trial.verdict("few-deathmatch-starts") == "none");
    trial.deathmatch = true;
    for (const int x : {150, 250, 350})
        trial.put(11, x);
    CHECK(trial.verdict("few-deathmatch-starts") == "warning");
    CHECK_THAT(trial.chocolate(), Contains("4 required"));
    CHECK_THAT(trial.dsda(), Contains("4 required"));
    trial.put(11, 450);
    CHECK(trial.verdict("few-deathmatch-starts") == "none");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("Heretic and Hexen have tables of their own") {
    EngineTrial heretic;
    heretic.game = "heretic";
    heretic.name = "E1M1";
    for (int sound = 0; sound < 8; ++sound)
        heretic.put(1200 + sound, 200).flags = 0;
    CHECK(heretic.verdict("too-many-things") == "none");
    heretic.put(1200, 200);
    CHECK(heretic.verdict("too-many-things") == "error");
    heretic.port = "zdoom";
    CHECK(heretic.verdict("too-many-things") == "none");

    EngineTrial hexen;
    hexen.game = "hexen";
    hexen.records.dialect = std::make_shared<const Dialect>(Dialect{.format = MapFormat::Hexen});
    for (int spot = 0; spot <= 200; ++spot) {
        if (spot == 200)
            CHECK(hexen.verdict("too-many-tags") == "none");
        Thing& thing = hexen.put(9001, 200);
        thing.tag = 1;
        thing.flags = 0x7E7;
    }
    CHECK(hexen.verdict("too-many-tags") == "error");
}

TEST_CASE("two demons are stuck where neither's step takes it out of the other") {
    // Their radii are 30, and their steps 10.
    CHECK(withDemonsApart(50).verdict("thing-stuck") == "none");
    CHECK(withDemonsApart(50).chocolateExits());
    EngineTrial trial = withDemonsApart(49);
    CHECK(trial.verdict("thing-stuck") == "warning");
    CHECK_FALSE(trial.chocolateExits());
    trial.fix("thing-stuck");
    CHECK(trial.verdict("thing-stuck") == "none");
    CHECK(trial.chocolateExits());
}

TEST_CASE("things are not stuck in those that they never meet, nor where they are heaped on purpose") {
    EngineTrial trial = withDemonsApart(4);
    Thing& first = trial.records.things.modify({1});
    SECTION("on other skills") {
        first.flags = kEasyFlag;
        trial.records.things.modify({2}).flags = kHardFlag;
    }
    SECTION("in a port that lets them walk apart") {
        trial.port = "zdoom";
    }
    SECTION("under a crusher") {
        trial.sector(300).tag = 1;
        trial.line(96).special = 73;
        trial.line(96).tag = 1;
    }
    SECTION("in a closet that never opens") {
        trial.sector(300).floor = 128;
        trial.sector(300).ceiling = 256;
    }
    SECTION("under a hanging corpse, in a game whose things have heights") {
        trial.game = "heretic";
        first.type = 51;
        trial.records.things.modify({2}).type = 68;
        CHECK(trial.verdict("thing-stuck") == "warning");
        trial.sector(300).ceiling = 256;
    }
    CHECK(trial.verdict("thing-stuck") == "none");
}

TEST_CASE("a player who starts in a pillar is stuck") {
    EngineTrial trial = withClosetAt(-100);
    trial.put(30, 62);
    CHECK(trial.verdict("thing-stuck") == "warning");
    CHECK_FALSE(trial.chocolateExits());
    trial.fix("thing-stuck");
    CHECK(trial.chocolateExits());
}

TEST_CASE("nothing is set off more than 32,767 units from the blockmap's corner") {
    CHECK(withClosetAt(-32240).verdict("too-wide") == "none");
    CHECK(withClosetAt(-32240).chocolateExits());
    CHECK(withClosetAt(-32500).verdict("too-wide") == "warning");
    EngineTrial trial = withClosetAt(-32750);
    CHECK(trial.verdict("too-wide") == "error");
    CHECK_FALSE(trial.chocolateExits());
    trial.port = "limit-removing";
    CHECK(trial.verdict("too-wide") == "none");
}

TEST_CASE("the original engine cannot reach the lists of a blockmap past 64 KiB") {
    for (const int reach : {22000, 23200}) {
        EngineTrial trial(EngineTrial::rooms().sector({rectangle(-reach, -reach, 16 - reach, 16 - reach)}));
        trial.line(96).special = 52;
        const bool fits = reach == 22000;
        CHECK(trial.verdict("blockmap-too-large") == (fits ? "none" : "error"));
        CHECK(trial.run(16).chocolateExits() == fits);
    }
}

TEST_CASE("the original engine cannot count past 32,768 segs") {
    // Each closet has four segs, and the usual rooms have eight.
    const auto withSquares = [](int count) {
        Sketch sketch = EngineTrial::rooms();
        for (int square = 0; square < count; ++square) {
            const int x = square % 128 * 16;
            const int y = 512 + square / 128 * 16;
            sketch.sector({rectangle(x, y, x + 8, y + 8)});
        }
        EngineTrial trial(sketch);
        // So many sectors would take the engine's memory, with their REJECT table.
        for (const auto& [id, side] : sketch.records().sides)
            trial.records.sides.modify(id).sector = {side.sector.value % 256};
        for (const auto& entry : sketch.records().sectors)
            if (entry.first.value >= 256)
                trial.records.sectors.erase(entry.first);
        return trial;
    };
    const EngineTrial within = withSquares(8000);
    CHECK_FALSE(within.stopsExport("too-many-records"));
    CHECK(within.chocolate() == kPlays);
    const EngineTrial past = withSquares(8200);
    CHECK(past.stopsExport("too-many-records"));
    CHECK(past.chocolate() != kPlays);
}

TEST_CASE("a game with over 1,150 things is too large to save") {
    EngineTrial trial;
    trial.wait(2).press(EngineTrial::kSaveGame).wait(2);
    for (int candle = 0; candle < 1151; ++candle)
        trial.put(34, 400);
    CHECK(trial.verdict("savegame-too-large") == "none");
    CHECK(trial.chocolate() == kPlays);
    trial.put(34, 400);
    CHECK(trial.verdict("savegame-too-large") == "warning");
    CHECK_THAT(trial.chocolate(), Contains("Savegame buffer overrun"));
}

TEST_CASE("the original games have only so many maps") {
    EngineTrial trial = withClosetAt(-100);
    trial.name = "MAP32";
    CHECK(trial.verdict("map-slot") == "none");
    trial.name = "MAP35";
    CHECK(trial.verdict("map-slot") == "warning");
    CHECK_THAT(trial.chocolate(), !Contains("Bad music number"));
    trial.name = "MAP36";
    CHECK(trial.verdict("map-slot") == "error");
    CHECK_THAT(trial.chocolate(), Contains("Bad music number"));
    trial.name = "E4M1";
    CHECK(trial.verdict("map-slot") == "none");
    trial.name = "E5M1";
    CHECK(trial.verdict("map-slot") == "warning");
    trial.name = "E1M1";
    trial.game = "doom2";
    CHECK(trial.verdict("map-slot") == "warning");
}

TEST_CASE("the original Doom does not read Hexen's format") {
    EngineTrial trial;
    trial.records.dialect = std::make_shared<const Dialect>(Dialect{.format = MapFormat::Hexen});
    CHECK(trial.verdict("map-format") == "error");
    CHECK(trial.chocolate() != kPlays);
    trial.port = "dsda";
    CHECK(trial.verdict("map-format") == "none");
    CHECK(trial.dsda() == kPlays);
}
