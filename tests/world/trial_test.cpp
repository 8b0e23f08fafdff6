#include "playtest/trial.h"
#include "playtest/trial_summary.h"
#include "support/catch.h"
#include "support/sample_packs.h"
#include "support/sketch.h"

namespace sw::test {
namespace {

/// Three rooms in a row. The line between the first two is on trial, and the middle room has tag 7.
struct TrialRooms {
    static constexpr LineId kLine{2};

    TrialRooms(int floor, int ceiling) {
        Sketch sketch;
        sketch.sector({rectangle(0, 0, 128, 128)}, 0, 256)
            .sector({rectangle(128, 0, 256, 128)}, floor, ceiling)
            .sector({rectangle(256, 0, 384, 128)}, 0, 256);
        records = sketch.records();
        sector(1).tag = 7;
    }

    Sector& sector(std::uint32_t index) { return records.sectors.modify({index}); }
    playtest::Trial trial(int special, int tag = 7) {
        records.lines.modify(kLine).special = static_cast<std::uint16_t>(special);
        records.lines.modify(kLine).tag = static_cast<std::uint16_t>(tag);
        return playtest::tryOut(bsp::LiveScene(SectorLevel(records)), kLine);
    }
    std::string summary(int special, int tag = 7) { return trial(special, tag).summary; }

    Records records;
};

} // namespace

TEST_CASE("a trial tells where a lift goes, how long it takes, and that it returns") {
    const playtest::Trial trial = TrialRooms(128, 256).trial(62);
    REQUIRE(trial.targets.size() == 1);
    const playtest::Course& floor = trial.targets[0].floor;
    CHECK(std::tuple(floor.before, floor.farthest(), floor.end) == std::tuple(128, 0, 128));
    CHECK(!trial.targets[0].ceiling.changes());
    CHECK(trial.summary == "Sector 1: floor 128 → 0 → 128 in 4.9 s.");
}

TEST_CASE("a trial opens a locked door, and names its key") {
    CHECK(TrialRooms(0, 0).summary(32, 0) == "Sector 1: ceiling 0 → 252 in 3.6 s (locked: blue key).");
}

TEST_CASE("a trial waits out a door that opens again after half a minute") {
    CHECK(TrialRooms(0, 128).summary(16) == "Sector 1: ceiling 128 → 0 → 128 in 33.7 s.");
}

TEST_CASE("a trial ends once a crusher, a perpetual lift or a strobe plainly repeats") {
    TrialRooms rooms(64, 128);
    rooms.sector(2).light = 96;
    CHECK(rooms.summary(73) == "Sector 1: ceiling 72 ↔ 128, over and over.");
    CHECK(rooms.summary(87) == "Sector 1: floor 0 ↔ 64, over and over.");
    CHECK(rooms.summary(17) == "Sector 1: light 96 ↔ 192, over and over.");
    CHECK(rooms.trial(73).tics < 10 * world::kTicsPerSecond);
}

TEST_CASE("a trial leaves out what the level does by itself") {
    TrialRooms rooms(64, 128);
    rooms.sector(0).special = 10;                          // Its door closes after 30 seconds.
    rooms.sector(1).special = rooms.sector(2).special = 1; // They flicker.
    rooms.sector(0).light = 96;
    for (const int special : {87, 16}) {
        const playtest::Trial trial = rooms.trial(special);
        REQUIRE(trial.targets.size() == 1);
        CHECK(playtest::labelsOf(trial.targets[0]).size() == 1);
    }
}

TEST_CASE("a trial tells of light, flats and several sectors") {
    TrialRooms rooms(0, 256);
    CHECK(rooms.summary(13) == "Sector 1: light 192 → 255 at once.");
    CHECK(rooms.summary(59) == "Sector 1: floor 0 → 24, floor becomes stone in 0.7 s.");
    rooms.sector(2).tag = 7;
    CHECK(rooms.summary(58) == "Moves 2 sectors in 0.7 s.");
}

TEST_CASE("a trial finds a teleport's arrival, and an exit") {
    TrialRooms rooms(0, 256);
    CHECK(rooms.summary(97) == "Nothing happens: the teleport has no destination.");
    rooms.records.things.add({Point::units(200, 40), 90, 14});
    const playtest::Trial trial = rooms.trial(97);
    CHECK(trial.arrival.value_or(bsp::Viewpoint{}).angle == 90);
    CHECK(trial.summary == "Teleports to 200, 40.");
    CHECK(rooms.summary(52, 0) == "Ends the level.");
    CHECK(rooms.summary(124, 0) == "Ends the level by the secret exit.");
}

TEST_CASE("a trial says why nothing happens") {
    TrialRooms rooms(0, 256);
    CHECK(rooms.summary(0) == "Nothing happens: the line has no special.");
    CHECK(rooms.summary(62, 9) == "Nothing happens: no sector has tag 9.");
    CHECK(rooms.summary(62) == "Nothing happens: it would move to the height that it has already.");
    CHECK(rooms.summary(74) == "Nothing happens: the line only stops what another has started.");
    CHECK(rooms.summary(48) == "Nothing happens: the line is no trigger.");
}

TEST_CASE("every trigger of the showcase does something") {
    const bsp::LiveScene scene(*sampleLevel("showcase").sectorLevel());
    int triggers = 0;
    for (const auto& [id, line] : scene.level().lines()) {
        if (line.special == 0)
            continue;
        ++triggers;
        CHECK(playtest::tryOut(scene, id).doesAnything());
    }
    CHECK(triggers > 10);
}

} // namespace sw::test
