#include "editing.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("a ceiling below the floor, or a value out of range, is refused") {
    const std::array sector{sectorAt(room(), 1, 1)};
    CHECK_THAT(edit::changeSectors(room(), sector, {.ceiling = 0}).error().message, mentions("below the floor"));
    CHECK_THAT(edit::changeSectors(room(), sector, {.light = 256}).error().message, mentions("from 0 to 255"));
    CHECK_THAT(edit::changeSectors(room(), sector, {.floor = 40000}).error().message, mentions("not 40000"));
}

TEST_CASE("a riser that appears gets the room's wall material") {
    Records records = withRoom(room(), 64, 64, 128, 128).records();
    for (const auto& [id, side] : Table<Sidedef>(records.sides))
        records.sides.set(id, {side.sector, {}, side.middle, {}});
    const SectorLevel level = withSector(SectorLevel(records), 100, 100, {.floor = 24});
    const Sidedef& riser = *level.sidedef({lineBetween(level, 64, 64, 64, 128)});
    CHECK(riser.lower == Material::builtIn("sand"));
    CHECK_FALSE(riser.upper);
}

TEST_CASE("the walls of a platform are the risers that its room sees") {
    const SectorLevel level = withSector(withRoom(room(), 64, 64, 128, 128), 100, 100,
                                         {.floor = 24, .wallMaterial = Material::builtIn("gold")});
    CHECK(level.sidedef({lineBetween(level, 64, 64, 64, 128)})->lower == Material::builtIn("gold"));
    CHECK(level.sidedef({lineBetween(level, 0, 0, 0, 256)})->middle == Material::builtIn("sand"));
}

TEST_CASE("a shared sidedef is copied before it is changed") {
    Records records = room().records();
    const LineId west = lineBetween(room(), 0, 0, 0, 256);
    const LineId east = lineBetween(room(), 256, 0, 256, 256);
    records.sides.erase(records.lines[east].front);
    records.lines.modify(east).front = records.lines[west].front;
    const SectorLevel level =
        sound(edit::changeSides(SectorLevel(records), std::array{HalfEdge{west}}, {.offsetX = 9}));
    CHECK(level.sidedef({west})->offsetX == 9);
    CHECK(level.sidedef({east})->offsetX == 0);
}

TEST_CASE("placing a second player start moves the first") {
    SectorLevel level = sound(edit::placeThing(room(), {.at = Point::units(32, 32), .angle = -90}));
    level = sound(edit::placeThing(level, {.at = Point::units(64, 32)}));
    REQUIRE(level.things().size() == 1);
    CHECK(level.things()[level.playerStart()] == Thing{Point::units(64, 32), 270});
}
