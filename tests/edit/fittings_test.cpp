// How the helpers' work looks: which textures it gets, and where they sit.
#include "edit/helpers/doors.h"
#include "edit/helpers/gradients.h"
#include "edit/helpers/grates.h"
#include "edit/helpers/lifts.h"
#include "edit/helpers/locked_doors.h"
#include "edit/helpers/secrets.h"
#include "edit/helpers/switches.h"
#include "edit/helpers/teleports.h"
#include "edit/helpers/windows.h"
#include "edit/topology.h"
#include "helper_rig.h"
#include "level/resources.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Every helper at once, between the two rooms.
SectorLevel withEveryHelper(const SectorLevel& rooms) {
    SectorLevel level = sound(edit::lockedDoor(rooms, boxAt(256, 64, 320, 128), ""));
    const int key = edit::keyFor(level.profile(), *edit::doorLocksOf(level.profile()).front())->number;
    level = sound(edit::placeThing(level, {.at = Point::units(100, 100), .type = key}));
    level = sound(edit::window(level, boxAt(256, 160, 320, 224), {.bars = true}));
    level = sound(edit::lift(level, boxAt(0, 0, 64, 64)));
    level = sound(edit::teleportPair(level, Point::units(10, 200), Point::units(460, 200), false));
    level = sound(edit::secretDoor(withRoom(level, 384, -128, 512, -16), Point::units(416, 0), Point::units(480, -16)));
    return sound(edit::makeSwitch(level, lineBetween(level, 64, 256, 256, 256), Point::units(160, 256),
                                  sectorAt(level, 32, 32), edit::SwitchAction::Fitting));
}

} // namespace

TEST_CASE("the helpers leave no problem, and a level with built-in pictures keeps them") {
    const SectorLevel textured = withEveryHelper(texturedRoomsWithGap());
    CHECK(problemsIn(textured) == kNoProblemsAtAll);
    for (const Flavour& flavour : kFlavours) {
        CAPTURE(flavour.game, flavour.port);
        const SectorLevel plain = withEveryHelper(roomsWithGap(flavour));
        CHECK(problemsIn(plain) == kNoProblemsAtAll);
        CHECK_FALSE(usesTextures(plain));
    }
}

TEST_CASE("Freedoom has each of Doom's fittings, at the size that the profile gives") {
    for (const auto& [game, phase] : {std::pair("doom", 1), {"doom2", 2}}) {
        const auto assets = must(formats::resourcesFor(nullptr, game, {freedoomPath(phase)}));
        for (const profile::Fitting& fitting : profile::Library::builtIn().profile({game, "vanilla"}).fittings) {
            CAPTURE(game, fitting.name);
            const bool isFlat = fitting.role >= profile::Fitting::Role::DoorFlat;
            const Picture* picture =
                assets->resources()->picture(PictureName(fitting.name), isFlat ? Surface::Flat : Surface::Wall);
            REQUIRE(picture);
            if (!isFlat)
                CHECK(std::pair(picture->width, picture->height) == std::pair(fitting.width, fitting.height));
        }
    }
}

TEST_CASE("a door gets its track, and a face of its size, centred") {
    const auto faceOf = [](int width, int height) {
        SectorLevel level = texturedRoomsWithGap();
        for (const int x : {128, 400})
            level = withSector(level, x, 128, {.ceiling = height});
        level = sound(edit::door(level, boxAt(256, 64, 320, 64 + width)));
        CHECK(sideBetween(level, 320, 64, 256, 64).middle == named("DOORTRAK"));
        const Sidedef& face = sideBetween(level, 256, 64 + width, 256, 64);
        return fmt::format("{} {}", face.upper.wholeName(Surface::Wall), face.offsetX);
    };
    CHECK(faceOf(128, 128) == "BIGDOOR2 0");
    CHECK(faceOf(128, 96) == "BIGDOOR1 0");
    CHECK(faceOf(64, 72) == "DOOR3 0");
    CHECK(faceOf(64, 128) == "SPCDOOR3 0");
    CHECK(faceOf(112, 128) == "BIGDOOR2 8");
}

TEST_CASE("a door in a tall wall stands in a doorway, so that its face shows once") {
    for (const int depth : {16, 64}) {
        CAPTURE(depth);
        SectorLevel level = withRoom(texturedRoomsWithGap(), 256 + depth, 0, 400, 256);
        level = sound(edit::door(withSector(level, 128, 128, {.ceiling = 256}), boxAt(256, 64, 256 + depth, 192)));
        CHECK(level.sectors()[sectorAt(level, 257, 128)].ceiling == 128);
        CHECK(level.sectors()[sectorAt(level, 256 + depth / 2, 128)].ceiling == 0);
        CHECK(sideBetween(level, 256, 192, 256, 64).upper == sideBetween(level, 256, 256, 256, 192).middle);
    }
}

TEST_CASE("a face of several lines has one picture across them") {
    const SectorLevel joined = withRoom(texturedRoomsWithGap(), 256, 64, 320, 192);
    const SectorLevel split =
        sound(edit::splitLine(joined, lineBetween(joined, 256, 64, 256, 192), Point::units(256, 160)));
    const SectorLevel level = sound(edit::makeDoor(split, sectorAt(split, 288, 128)));
    CHECK(sideBetween(level, 256, 192, 256, 160).offsetX == 0);
    CHECK(sideBetween(level, 256, 160, 256, 64).offsetX == 32);
}

TEST_CASE("a chosen wall is a door's face only if it is one of the game's doors, or is asked for") {
    const auto built = [](const edit::Styling& styling) {
        return sound(edit::door(texturedRoomsWithGap(), boxAt(256, 64, 320, 192), styling));
    };
    const auto faceOf = [&](const edit::Styling& styling) {
        return sideBetween(built(styling), 256, 192, 256, 64).upper;
    };
    CHECK(faceOf({{.wall = named("BRICK1")}}) == named("BIGDOOR2"));
    CHECK(faceOf({{.wall = named("BIGDOOR7")}}) == named("BIGDOOR7"));
    CHECK(faceOf({.face = named("BRICK1")}) == named("BRICK1"));
    const SectorLevel level = built({{.floor = named("FLAT5"), .ceiling = named("F_SKY1")}});
    CHECK(level.sectors()[sectorAt(level, 288, 128)].floorMaterial == named("FLAT5"));
    CHECK(level.sectors()[sectorAt(level, 288, 128)].ceilingMaterial == named("FLAT20"));
}

TEST_CASE("a locked door has its key's trim on the jambs, or else on the walls beside it") {
    const SectorLevel deep = sound(edit::lockedDoor(texturedRoomsWithGap(), boxAt(256, 64, 320, 192), "red"));
    CHECK(sideBetween(deep, 280, 64, 256, 64).middle == named("DOORRED"));
    CHECK(sideBetween(deep, 296, 64, 280, 64).middle == named("DOORTRAK"));

    const SectorLevel plain =
        sound(edit::door(texturedRoomsWithGap(), boxAt(256, 64, 320, 192), {.face = named("BIGDOOR5")}));
    SectorLevel level = plain;
    for (const auto& [lock, trim] : {std::pair("yellow", "DOORYEL"), {"blue", "DOORBLU"}}) {
        level = sound(edit::lockDoor(level, sectorAt(level, 288, 128), lock));
        CHECK(sideBetween(level, 256, 208, 256, 192).middle == named(trim));
        CHECK(sideBetween(level, 320, 48, 320, 64).middle == named(trim));
        CHECK(sideBetween(level, 256, 192, 256, 64).upper == named("BIGDOOR5"));
        CHECK(level.lines().size() == plain.lines().size() + 4);
    }
}

TEST_CASE("a hidden door and a window go on from their wall") {
    const SectorLevel rooms = withSector(texturedRoomsWithGap(), 128, 128, {.ceiling = 104});
    const SectorLevel hidden = sound(edit::secretDoor(rooms, Point::units(256, 64), Point::units(320, 160)));
    const Sidedef& face = sideBetween(hidden, 256, 160, 256, 64);
    CHECK(face.upper == named("STARTAN3"));
    CHECK(std::pair<int, int>(face.offsetX, face.offsetY) == std::pair(96, 104));
    CHECK((hidden.lines()[lineBetween(hidden, 256, 160, 256, 64)].flags & doom::kSecret) != 0);
    CHECK(hidden.sectors()[sectorAt(hidden, 400, 128)].special == 9);

    const SectorLevel opened = sound(edit::window(rooms, boxAt(256, 64, 320, 160), {.sill = 48}));
    const Sector& window = opened.sectors()[sectorAt(opened, 288, 100)];
    CHECK(std::pair<int, int>(window.floor, window.ceiling) == std::pair(48, 104));
    CHECK(sideBetween(opened, 256, 160, 256, 64).offsetX == 96);
    CHECK((opened.lines()[lineBetween(opened, 256, 160, 256, 64)].flags & doom::kLowerUnpegged) != 0);
    CHECK_THAT(edit::window(rooms, boxAt(256, 64, 320, 160), {.sill = 104}).error().message, mentions("no window"));
}

TEST_CASE("a switch matches its wall, is as wide as its picture, and on a tall wall sits in an alcove") {
    const auto withSwitch = [](int ceiling, int x) {
        const SectorLevel level =
            withSector(sound(edit::door(texturedRoomsWithGap(), boxAt(256, 64, 320, 192))), 1, 1, {.ceiling = ceiling});
        return sound(edit::makeSwitch(level, lineBetween(level, 0, 256, 256, 256), Point::units(x, 256),
                                      sectorAt(level, 288, 128), edit::SwitchAction::Fitting));
    };
    const Sidedef flush = sideBetween(withSwitch(128, 100), 68, 256, 132, 256);
    CHECK(flush.middle == named("SW1STRTN"));
    CHECK(flush.offsetX == 0);
    CHECK(sideBetween(withSwitch(128, 5), 0, 256, 64, 256).middle == named("SW1STRTN"));
    const SectorLevel tall = withSwitch(256, 100);
    CHECK(sideBetween(tall, 68, 264, 132, 264).middle == named("SW1STRTN"));
    CHECK(tall.sectors()[sectorAt(tall, 100, 260)].ceiling == 128);
}

TEST_CASE("a gradient spreads evenly between its ends, or goes by a step") {
    SectorLevel level;
    for (int x = 0; x < 320; x += 64)
        level = withRoom(level, x, 0, x + 64, 64);
    level = withSector(level, 300, 32, {.floor = 64, .ceiling = 256, .light = 96});
    const std::vector<SectorId> row = edit::sectorsAlong(level, {Point::units(10, 5), Point::units(300, 60)});
    const auto graded = [&](edit::Graded what, int step, std::int16_t Sector::* member) {
        const SectorLevel after = sound(edit::gradient(level, row, what, step));
        std::vector<int> values;
        values.reserve(row.size());
        for (const SectorId sector : row)
            values.push_back(after.sectors()[sector].*member);
        return values;
    };
    using enum edit::Graded;
    CHECK(graded(Light, 0, &Sector::light) == std::vector{224, 192, 160, 128, 96});
    CHECK(graded(Light, 16, &Sector::light) == std::vector{224, 240, 255, 255, 255});
    CHECK(graded(Floor, 0, &Sector::floor) == std::vector{0, 16, 32, 48, 64});
    CHECK(graded(Floor, 0, &Sector::ceiling) == std::vector{128, 128, 128, 128, 256});
    CHECK(graded(FloorAndCeiling, -8, &Sector::ceiling) == std::vector{128, 120, 112, 104, 96});
    CHECK_THAT(edit::gradient(level, row, Floor, 100).error().message, mentions("below the floor"));
}
