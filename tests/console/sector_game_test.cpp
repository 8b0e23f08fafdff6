// A sector level on the board: its controls, its dangers, its notes and its map.
#include "board.h"
#include "console/automap.h"
#include "console/notes.h"
#include "level/target.h"
#include "support/sample_campaign.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

struct SectorBoard : Board {
    explicit SectorBoard(const SectorLevel& level, const std::string& name = "")
        : Board(packOf({{Level{.content = level, .name = name}}})) {
        play();
        finger.wait(40); // Until the gun is up.
    }

    CampaignPlayer hands() { return {finger, state()}; }
    std::string note() const { return std::string(latestNote(sectors()).value().text.view()); }
    float ceilingOf(SectorId sector) const { return world::toFloat(sectors().state().heights(sector.value).ceiling); }
};

SectorLevel wideHall(std::uint16_t sectorSpecial = 0) {
    Records records = Sketch().sector({rectangle(-1000, -1000, 1000, 1000)}).thing(0, 0).records();
    records.sectors.modify({0}).special = sectorSpecial;
    return SectorLevel(records);
}

SectorLevel withThing(const SectorLevel& level, int x, std::uint16_t type) {
    Records records = level.records();
    records.things.add({Point::units(x, 64), 0, type});
    return level.with(std::move(records));
}

} // namespace

TEST_CASE("one finger walks, runs, turns, does both at once, and steps back or sideways") {
    const auto commandAt = [](Pixel touch) {
        SectorBoard board(wideHall());
        board.finger.hold(touch, 8);
        return board.sectors().lastCommand();
    };
    CHECK(commandAt(kAhead) == world::Command{.forward = 18});
    CHECK(commandAt({120, 15}) == world::Command{.forward = world::kRunForward});
    CHECK(commandAt({20, 60}) == world::Command{.forward = 18, .turn = 480});
    CHECK(commandAt({220, 160}) == world::Command{.turn = -480});
    CHECK(commandAt({125, 160}) == world::Command{.turn = -96});
    CHECK(commandAt(kBack) == world::Command{.forward = -18});
    CHECK(commandAt({30, 240}) == world::Command{.sideways = -18});
    CHECK(commandAt(kStepRightButton.middle()) == world::Command{.sideways = 18});
}

TEST_CASE("the eye turns evenly between tics, at any frame rate") {
    const int frameMilliseconds = GENERATE(5, 16, 45);
    SectorBoard board(wideHall());
    board.finger.hold({20, 160}, 12);
    for (int frame = 0; frame < 20; ++frame) {
        const float before = board.sectors().camera().angle;
        board.finger.inputs.milliseconds += frameMilliseconds - Finger::kFrameMilliseconds;
        board.finger.wait();
        constexpr float kDegreesInMillisecond = 480 * 360.0F / 65536 * world::kTicsPerSecond / 1000;
        REQUIRE(board.sectors().camera().angle - before ==
                Approx(frameMilliseconds * kDegreesInMillisecond).margin(0.01));
    }
}

TEST_CASE("a locked door names its key and opens with it, and the eye is never seen on a teleport's way") {
    SectorBoard board(keyLevel());
    board.hands().tryDoor();
    CHECK(board.note() == "Needs blue key");
    const Rect statusBar{0, 0, kScreenWidth, kPlayArea.y};
    CHECK(board.count(inkOf(Hue::Blue), statusBar) == 0);
    board.hands().fetchKey();
    CHECK(board.note() == "Got the blue key");
    CHECK(board.count(inkOf(Hue::Blue), statusBar) > 20);
    board.hands().walk(kAhead, [&] {
        const float x = board.sectors().camera().position.x;
        REQUIRE((x < 220 || x >= 460));
        return board.shown() == Screen::Result;
    });
}

TEST_CASE("walking into a door that is opening does not shut it again") {
    SectorBoard board(doorLevel());
    board.finger.tap(kUseButton);
    board.finger.hold(kAhead, 90);
    CHECK(toFloat(board.player().place).x > 280);
}

TEST_CASE("a gun line is set off by Fire, by Use, by the button, and by walking into it") {
    constexpr std::uint16_t kGunDoor = 46;
    SectorBoard board(withSpecial(doorLevel(0), 256, kGunDoor, kDoorTag));
    switch (GENERATE(0, 1, 2, 3)) {
    case 0: board.finger.tap(kFireButton); break;
    case 1: board.finger.tap(kUseButton); break;
    case 2: board.finger.press(); break;
    default: board.finger.tap(kAhead, 40);
    }
    board.finger.wait(60);
    CHECK(board.ceilingOf(kDoorSector) > 0);
    CHECK(board.sectors().state().player.ammunition[0] == 49);
}

TEST_CASE("walking into a barrel does not shoot it") {
    constexpr std::uint16_t kBarrel = 2035;
    SectorBoard board(withThing(doorLevel(0), 240, kBarrel));
    board.finger.hold(kAhead, 60);
    CHECK(board.sectors().state().player.firedAt == 0);
}

TEST_CASE("harm flashes, a death costs a life and starts the level again, and the last one ends the game") {
    constexpr std::uint16_t kHurtsBy20 = 16;
    SectorBoard board(wideHall(kHurtsBy20));
    const auto waitUntil = [&](const std::function<bool()>& done) {
        for (int frame = 0; frame < 300 && !done(); ++frame) {
            board.finger.inputs.milliseconds += 80;
            board.finger.wait();
        }
        REQUIRE(done());
    };
    const Rect edge{0, 120, 6, 60};
    CHECK(board.count(kAlarm, edge) == 0);
    waitUntil([&] { return board.sectors().state().player.health == 60; });
    CHECK(board.count(kAlarm, edge) > 100);
    waitUntil([&] { return board.sectors().lives() == 2; });
    CHECK(board.sectors().seconds() == 0);
    CHECK(board.sectors().state().player.health >= 80);
    waitUntil([&] { return board.shown() == Screen::Result; });
    CHECK_FALSE(board.state().hasWon());
    board.finger.tap(rowAt(4));
    CHECK(board.sectors().lives() == 3);
}

TEST_CASE("to come up to a boss does what its death does") {
    constexpr std::uint16_t kCyberdemon = 16;
    const SectorLevel corridor = Sketch().sector({rectangle(0, 0, 800, 128)}).thing(64, 64).level();
    SectorBoard board(
        must(withTold(withThing(corridor, 600, kCyberdemon), profile::Library::builtIn(), "doom", "vanilla")), "E2M8");
    REQUIRE(board.sectors().hasBosses());
    board.hands().walkToExit();
    CHECK(board.state().hasWon());
    CHECK(board.note() == "Boss beaten!");
}

TEST_CASE("tilt and the button alone finish a level with a key, and reach its map") {
    SectorBoard board(keyLevel());
    Finger& finger = board.finger;
    finger.inputs.touchWorks = false;
    finger.wait(60);
    finger.press(kHoldToChoose);
    for (int step = 0; step < 3; ++step)
        finger.press();
    finger.press(kHoldToChoose);
    CHECK(board.state().showsMap);
    finger.tip(15, 0);
    finger.wait(30);
    finger.tip(-30, 0);
    finger.wait(300);
    CHECK(board.state().hasWon());
}

TEST_CASE("the map shows a door in its key's colour and the exit, and its buttons zoom") {
    SectorBoard board(keyLevel());
    board.hands().fetchKey();
    board.finger.lift();
    board.finger.wait(200); // Until the note has gone.
    board.finger.tap(kMapButton);
    CHECK(board.count(inkOf(Hue::Blue), kPlayArea) > 100);
    CHECK(board.count(inkOf(Hue::Green), kPlayArea) > 50);

    SectorBoard large(wideHall());
    large.finger.tap(kMapButton);
    for (int step = 0; step < 4; ++step)
        large.finger.tap(kUseButton);
    CHECK(large.state().mapZoom == 2);
    large.finger.tap(kFireButton);
    CHECK(large.state().mapZoom == 1);
    CHECK(large.sectors().state().player.firedAt == 0);
}
