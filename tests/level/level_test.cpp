#include "level/diff.h"
#include "level/faces.h"
#include "level/level.h"
#include "level/links.h"
#include "support/catch.h"
#include "support/defects.h"
#include "support/sketch.h"

#include <random>

#include <thread>

using namespace sw;
using namespace sw::test;

TEST_CASE("a record's number is its place among those that are left") {
    Table<Thing> things;
    for (int count = 0; count < 400; ++count)
        things.add({});
    for (std::uint32_t id = 3; id < 300; id += id < 120 ? 7 : 1)
        things.erase({id});
    std::uint32_t place = 0;
    for (const auto& entry : things)
        REQUIRE(things.numberOf(entry.first) == place++);
}

TEST_CASE("a table is written in place once other threads have dropped their copies, which never change") {
    Table<Thing> things;
    const ThingId id = things.add({.angle = 0});
    std::atomic<int> changedCopies = 0;
    for (std::int16_t round = 0; round < 200; ++round) {
        const std::jthread reader([&changedCopies, copy = things, id, round]() mutable {
            changedCopies += copy[id].angle == round ? 0 : 1;
            copy = {};
        });
        if (round % 2 == 0)
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        ++things.modify(id).angle;
    }
    CHECK(changedCopies == 0);
    CHECK(things[id].angle == 200);
}

namespace {

SectorLevel twoRooms() {
    return Sketch().sector({rectangle(0, 0, 64, 64)}).sector({rectangle(64, 0, 128, 64)}).level();
}

} // namespace

TEST_CASE("changing a level leaves the old one as it was, and ids never shift") {
    const SectorLevel before = twoRooms();
    Records records = before.records();
    records.lines.erase({0});
    records.sectors.modify({1}).floor = 24;
    const SectorLevel after = before.with(records);
    CHECK(before == twoRooms());
    CHECK(before.edgesOf({0}).size() == 4);
    CHECK(after.edgesOf({0}).size() == 3);
    CHECK(after.segment(LineId{1}) == before.segment(LineId{1}));
}

TEST_CASE("a moved vertex affects its lines, in both directions, and a change of height affects none") {
    const SectorLevel before = twoRooms();
    Records records = before.records();
    records.sectors.modify({1}).floor = 24;
    CHECK(affectedLines(before, records).empty());

    records.vertices.modify({0}).at = Point::units(-32, 0);
    const SectorLevel after = before.with(records);
    CHECK(affectedLines(before, records) == before.linesAt({0}));
    CHECK(affectedLines(after, before.records()) == before.linesAt({0}));
    CHECK(after.sectorAt(Point::units(-8, 8)) == SectorId{0});
}

TEST_CASE("a face knows its islands") {
    std::vector<Point> pillar = rectangle(16, 16, 32, 32);
    std::ranges::reverse(pillar);
    Faces faces(Sketch().sector({rectangle(0, 0, 64, 64), pillar}).level().index());
    CHECK(faces.boundary(faces.faceAt(Probe::at(Point::units(48, 24)))).size() == 8);
    CHECK(faces.boundary(faces.faceAt(Probe::at(Point::units(24, 24)))).size() == 4);
    CHECK(faces.faceAt(Probe::at(Point::units(99, 24))) == nullptr);
}

TEST_CASE("a material reads back from its text, and a built-in one keeps its own stand-in") {
    for (const Material& material :
         {Material(), Material::builtIn("brick"), Material::custom(Rgb::of(0x0A0B0C)),
          Material::texture(DoomName{'a', '\xE9', 0, 'x'}), Material::textureNamed("textures/Caf\xE9.png")})
        CHECK(Material::parse(material.text()) == material);
    CHECK(Material::parse("BRICK") == Material::builtIn("brick"));
    for (const char* text : {"", "#12345", "#-12345", "granite", "doom:\u0416"})
        CHECK_FALSE(Material::parse(text));
    for (const BuiltInMaterial& material : builtInMaterials())
        CHECK(toString(Material::builtIn(material.name).nameInWad(Surface::Wall)) == material.texture);
}

TEST_CASE("a long name finds its picture in any letter case, and keeps its own spelling") {
    const Material material = Material::textureNamed("Textures/Brick_Wall.png");
    CHECK(material.pictureName(Surface::Wall) == PictureName("textures/BRICK_wall.PNG"));
    CHECK(material.pictureName(Surface::Wall) != PictureName("flats/Brick_Wall.png"));
    CHECK(material.pictureName(Surface::Wall) != PictureName("BRICK_WA"));
    CHECK(material.wholeName(Surface::Wall) == "Textures/Brick_Wall.png");
    CHECK(toString(material.nameInWad(Surface::Wall)) == "BRICK_WA");
}

TEST_CASE("a maze becomes a sound level with merged walls and an exit, open exactly where its cells are") {
    CHECK(wallsOf(Maze::walled()).lines().size() == 4);
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        std::vector<Cell> cells(63);
        std::ranges::generate(cells, [&] { return random() % 2 == 0 ? Cell::Wall : Cell::Pellet; });
        const Maze maze(9, 7, cells);
        const SectorLevel level = toSectors(maze);
        int exits = 0;
        for (const auto& [id, line] : level.lines())
            exits += int{line.special != 0};
        CHECK(exits == 1);
        CHECK(defects(level).empty());
        CHECK(level.things().size() == maze.find(Cell::Pellet).size());
        for (const Cell kind : {Cell::Wall, Cell::Pellet})
            for (const CellPos cell : maze.find(kind))
                REQUIRE(!level.sectorAt(cellCentre(maze, cell)) == (kind == Cell::Wall));
    }
}

TEST_CASE("the next free tag is on no line and no sector") {
    Records records = Sketch().sector({rectangle(0, 0, 64, 64)}).records();
    CHECK(nextFreeTag(SectorLevel(records)) == 1);
    records.sectors.modify({0}).tag = 1;
    records.lines.modify({0}).tag = 2;
    records.lines.modify({1}).tag = 4;
    CHECK(nextFreeTag(SectorLevel(records)) == 3);
}
