// What the helpers build works in play, in every game and format, and the checks find nothing wrong with it.
#include "edit/helpers/doors.h"
#include "edit/helpers/grates.h"
#include "edit/helpers/lifts.h"
#include "edit/helpers/locked_doors.h"
#include "edit/helpers/secrets.h"
#include "edit/helpers/switches.h"
#include "edit/helpers/teleports.h"
#include "helper_rig.h"

using namespace sw;
using namespace sw::test;

namespace {

const Box kGap = boxAt(256, 64, 320, 192);

/// On the wall behind the start.
Result<SectorLevel> withSwitchFor(const SectorLevel& level, int x, int y) {
    return edit::makeSwitch(level, lineBetween(level, 0, 0, 0, 256), Point::units(0, 128), sectorAt(level, x, y),
                            edit::SwitchAction::Fitting);
}

void pressTheSwitch(Tester& tester) {
    tester.turnRound();
    tester.walk(30);
    tester.use();
    tester.turnRound();
}

} // namespace

TEST_CASE("a lift takes the player up to a ledge, and down again") {
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel ledge = withSector(roomsWithGap(flavour), 400, 128, {.floor = 128, .ceiling = 256});
        const SectorLevel level = sound(edit::lift(ledge, kGap));
        CHECK(problemsIn(level) == kNoProblemsAtAll);
        Tester tester(level);
        tester.walk(30);
        CHECK(tester.player().position.x < 256);
        tester.use();
        tester.wait(35);
        tester.walk(20);
        tester.wait(130);
        CHECK(tester.player().z == 128);
        tester.walk(15);
        CHECK(tester.player().position.x > 340);

        tester.wait(200);
        while (tester.player().position.x > 320 && tester.game.tic() < 2000)
            tester.walk(-3);
        tester.wait(40);
        CHECK(tester.sector(sectorAt(level, 288, 128)).floor <= 8);
    }
}

TEST_CASE("each locked door opens only for one who has its key") {
    for (const Flavour& flavour : kFlavours) {
        const SectorLevel rooms = roomsWithGap(flavour);
        const std::vector<const profile::LockType*> locks = edit::doorLocksOf(rooms.profile());
        CHECK(locks.size() >= 3);
        for (const profile::LockType* lock : locks) {
            CAPTURE(flavour.game, flavour.port, lock->name);
            const profile::ThingType* key = edit::keyFor(rooms.profile(), *lock);
            if (!key)
                continue;
            const SectorLevel locked = sound(edit::lockedDoor(rooms, kGap, lock->name));
            const SectorLevel level =
                sound(edit::placeThing(locked, {.at = Point::units(32, 128), .type = key->number}));
            CHECK(problemsIn(level) == kNoProblemsAtAll);
            Tester tester(level);
            const auto tryTheDoor = [&] {
                tester.walk(45);
                tester.use();
                tester.wait(50);
                tester.walk(30);
                return tester.player().position.x > 320;
            };
            CHECK_FALSE(tryTheDoor());
            tester.walk(-45);
            CHECK(tryTheDoor());
        }
    }
}

TEST_CASE("a lock that the game lacks is refused with those that it has") {
    CHECK_THAT(edit::lockedDoor(roomsWithGap(), kGap, "green").error().message,
               mentions("the locks are blue, yellow, red"));
}

TEST_CASE("a switch opens a door that a push no longer does") {
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel level = sound(withSwitchFor(sound(edit::door(roomsWithGap(flavour), kGap)), 288, 128));
        CHECK(problemsIn(level) == kNoProblemsAtAll);
        Tester tester(level);
        tester.walk(30);
        tester.use();
        CHECK(tester.game.movingSectors().empty());
        tester.walk(-15);
        pressTheSwitch(tester);
        tester.wait(400);
        tester.walk(60);
        CHECK(tester.player().position.x > 320);
    }
}

TEST_CASE("a switch lowers a raised floor, raises a sunken one, and calls a lift by the tag that it has") {
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel joined = withRoom(roomsWithGap(flavour), 256, 64, 320, 192);
        const SectorId middle = sectorAt(joined, 288, 128);
        const SectorLevel withLift = sound(edit::makeLift(joined, middle));
        for (const SectorLevel& before :
             {withSector(joined, 288, 128, {.floor = 64}), withSector(joined, 288, 128, {.floor = -16}), withLift}) {
            const SectorLevel level = sound(withSwitchFor(before, 288, 128));
            CHECK(problemsIn(level) == kNoProblemsAtAll);
            CHECK(level.sectors()[middle].tag == 1);
            Tester tester(level);
            pressTheSwitch(tester);
            tester.wait(70);
            CHECK(tester.sector(middle).floor == Approx(0).margin(before == withLift ? 8 : 0));
        }
        CHECK_THAT(withSwitchFor(joined, 288, 128).error().message, mentions("level with all beside it"));
    }
}

TEST_CASE("a switch on a riser faces the room below it") {
    const SectorLevel rooms = sound(edit::door(roomsWithGap(), kGap));
    const SectorLevel ledge = withSector(withRoom(rooms, 0, 0, 32, 256), 16, 128, {.floor = 96});
    const LineId riser = edit::switchWallNear(ledge, Point::units(34, 128), 4 * kUnit);
    const SectorId door = sectorAt(ledge, 288, 128);
    const SectorLevel level =
        sound(edit::makeSwitch(ledge, riser, Point::units(32, 128), door, edit::SwitchAction::CycleDoor));
    CHECK(sideBetween(level, 32, 96, 32, 160).lower == Material::builtIn("switch"));
    Tester tester(level);
    pressTheSwitch(tester);
    CHECK(tester.game.movingSectors() == std::vector{door});
}

TEST_CASE("a pair of teleporters leads there and back, and one walks off a pad freely") {
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel rooms = sound(edit::placeThing(roomsWithGap(flavour), {.at = Point::units(64, 160)}));
        const SectorLevel level =
            sound(edit::teleportPair(rooms, Point::units(200, 150), Point::units(330, 150), false));
        CHECK(problemsIn(level) == kNoProblemsAtAll);
        Tester tester(level);
        while (tester.game.status().teleportedAt == 0 && tester.game.tic() < 500)
            tester.walk(4);
        CHECK(tester.player().position == Vec2{352, 160});
        CHECK(tester.player().angle == 0);
        tester.wait(20); // One who arrives cannot move at once.
        tester.walk(15);
        CHECK(tester.player().position.x > 400);
        tester.walk(-25);
        CHECK(tester.player().position.x < 256);
    }
}

TEST_CASE("a teleporter of one way has one destination, and a pad needs room") {
    const SectorLevel rooms = roomsWithGap();
    const SectorLevel level = sound(edit::teleportPair(rooms, Point::units(200, 150), Point::units(400, 150), true));
    CHECK(level.things().size() == rooms.things().size() + 1);
    CHECK(level.lines()[lineBetween(level, 384, 128, 384, 192)].special == 0);
    CHECK_THAT(edit::padAt(rooms, Point::units(288, 100)).error().message, mentions("in no room"));
    const SectorLevel crowded = withPillar(rooms, 70, 70, 90, 90);
    CHECK(must(edit::padAt(crowded, Point::units(124, 100))) == boxAt(92, 68, 156, 132));
    CHECK_THAT(edit::padAt(crowded, Point::units(100, 100)).error().message, mentions("no room for a pad"));
}

TEST_CASE("a pad in front of a door leaves it a door") {
    const SectorLevel rooms = sound(edit::door(roomsWithGap(), kGap));
    const SectorLevel level = sound(edit::teleportPair(rooms, Point::units(200, 150), Point::units(460, 150), false));
    CHECK(level.lines()[lineBetween(level, 256, 128, 256, 192)].special == 1);
    CHECK(level.lines()[lineBetween(level, 192, 128, 192, 192)].special == 97);
}

TEST_CASE("a hidden door opens to a push, and the room behind it is counted") {
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel level = sound(edit::secretDoor(roomsWithGap(flavour), kGap.low, kGap.high));
        CHECK(problemsIn(level) == kNoProblemsAtAll);
        Tester tester(level);
        tester.walk(30);
        tester.use();
        tester.wait(50);
        CHECK(tester.game.status().secrets == 0);
        tester.walk(30);
        CHECK(tester.player().position.x > 320);
        CHECK(tester.game.status().secrets == 1);
    }
}

TEST_CASE("a secret keeps what else its sector does, or is refused") {
    const auto marked = [](const std::string& port, int type, bool secret) {
        const SectorLevel level = withSector(roomsWithGap({"doom2", port}), 1, 1, {.special = type});
        const SectorId sector = sectorAt(level, 1, 1);
        return edit::markSecret(level, std::array{sector}, secret).map([&](const SectorLevel& now) {
            return now.sectors()[sector].special;
        });
    };
    CHECK(marked("vanilla", 0, true) == 9);
    CHECK(marked("vanilla", 9, false) == 0);
    CHECK_THAT(marked("vanilla", 7, true).error().message, mentions("cannot be that and secret"));
    CHECK(marked("boom", 8, true) == 0x88);
    CHECK(marked("boom", 7, true) == 0xA0);
    CHECK(marked("boom", 0x88, false) == 8);
}

TEST_CASE("a grate stops the player") {
    const SectorLevel level = sound(edit::grate(roomsWithGap(), {Point::units(200, 0), Point::units(200, 256)}));
    Tester tester(level);
    tester.walk(40);
    CHECK(tester.player().position.x == Approx(184).margin(1));
}
