#include "editing.h"

#include "edit/paste.h"
#include "edit/remove.h"
#include "edit/topology.h"

using namespace sw;
using namespace sw::test;
using edit::Transform;

namespace {

SectorLevel moved(const SectorLevel& level, const std::vector<Point>& places, int east, int north) {
    return sound(edit::transform(level, verticesAt(level, places), {}, Transform::shiftBy(Point::units(east, north))));
}

SectorLevel copyOf(const SectorLevel& level, const Box& area) {
    return edit::copy(level, level.linesIn(area), {});
}

SectorLevel withPlatform() {
    return withSector(withRoom(room(), 96, 96, 160, 160), 128, 128, {.floor = 24});
}

SectorLevel twoRooms() {
    return withSector(withRoom(room(), 256, 0, 384, 256), 300, 9, {.floor = 24});
}

} // namespace

TEST_CASE("moving a wall changes two vertices and nothing else") {
    const SectorLevel level = moved(room(), points({{256, 0}, {256, 256}}), 64, 0);
    CHECK(level.vertices().changedSince(room().vertices()).size() == 2);
    CHECK(level.lines() == room().lines());
    CHECK(level.sides() == room().sides());
    CHECK(floorAt(level, 300, 9) == 8);
}

TEST_CASE("a pillar's edge dragged through the wall of its room leaves a notch") {
    const SectorLevel level = moved(withPillar(room(), 96, 96, 160, 160), points({{160, 96}, {160, 160}}), 200, 0);
    CHECK(shapeOf(level) == shapeOf(withPillar(room(), 96, 96, 300, 160)));
}

TEST_CASE("a pentagon's vertex dropped on its neighbour leaves four lines") {
    const SectorLevel pentagon =
        sound(edit::draw({}, points({{0, 0}, {-20, 60}, {40, 100}, {100, 60}, {80, 0}}), true));
    const SectorLevel level = moved(pentagon, points({{40, 100}}), 60, -40);
    CHECK(level.lines().size() == 4);
    CHECK(level.vertices().size() == 4);
}

TEST_CASE("a room dragged against another shares a portal with it") {
    const SectorLevel apart = withSector(withRoom(room(), 320, 0, 448, 256), 330, 9, {.floor = 24});
    CHECK(shapeOf(moved(apart, rectangle(320, 0, 448, 256), -64, 0)) == shapeOf(twoRooms()));
}

TEST_CASE("a room dragged into another becomes its platform, and a room again when dragged out") {
    const SectorLevel apart = withSector(withRoom(room(), 396, 96, 460, 160), 400, 100, {.floor = 24});
    CHECK(shapeOf(moved(apart, rectangle(396, 96, 460, 160), -300, 0)) == shapeOf(withPlatform()));
    CHECK(shapeOf(moved(withPlatform(), rectangle(96, 96, 160, 160), 300, 0)) == shapeOf(apart));
}

TEST_CASE("a wall dragged past a pillar leaves it behind, and a platform that it leaves stays a room") {
    const std::vector<Point> wall = points({{256, 0}, {256, 256}});
    CHECK(moved(withPillar(room(), 96, 96, 160, 160), wall, -200, 0).lines().size() == 4);
    CHECK(floorAt(moved(withPlatform(), wall, -200, 0), 128, 128) == 24);
}

TEST_CASE("a wall dragged past the opposite one turns the room over, and keeps it") {
    CHECK(floorAt(moved(room(), points({{256, 0}, {256, 256}}), -320, 0), -32, 9) == 8);
    CHECK_FALSE(
        sectorAt(moved(withPillar(room(), 96, 96, 160, 160), points({{160, 96}, {160, 160}}), -96, 0), 80, 128));
}

TEST_CASE("a mirrored or turned level keeps its sectors and its ids, and its things turn with it") {
    const SectorLevel start = sound(edit::placeThing(twoRooms(), {.at = Point::units(32, 64), .angle = 45}));
    std::vector<VertexId> all;
    for (const auto& entry : start.vertices())
        all.push_back(entry.first);
    const std::array things{start.playerStart()};
    const SectorLevel mirrored = sound(edit::transform(start, all, things, Transform::scaling({}, -1, 1)));
    CHECK(floorAt(mirrored, -300, 9) == 24);
    CHECK(mirrored.things()[things[0]] == Thing{Point::units(-32, 64), 135});
    CHECK(sound(edit::transform(mirrored, all, things, Transform::scaling({}, -1, 1))) == start);
    CHECK(floorAt(sound(edit::transform(start, all, things, Transform::rotation({}, 90))), -9, 300) == 24);
    CHECK_THAT(edit::transform(start, all, {}, Transform::scaling({}, 1e6, 1)).error().message,
               mentions("off the map"));
}

TEST_CASE("deleting all four vertices of an inner square leaves the outer room whole") {
    for (const SectorLevel& level : {withPlatform(), withPillar(room(), 96, 96, 160, 160)})
        CHECK(sound(edit::deleteVertices(level, verticesAt(level, rectangle(96, 96, 160, 160)))) == room());
}

TEST_CASE("deleting those vertices one by one does the same") {
    SectorLevel level = withPlatform();
    for (const Point corner : points({{96, 96}, {160, 160}}))
        level = sound(edit::deleteVertices(level, verticesAt(level, {corner})));
    CHECK(level == room());
}

TEST_CASE("deleting a corner joins its walls, and deleting a wall never opens the room") {
    CHECK(sound(edit::deleteVertices(room(), verticesAt(room(), {{}}))).lines().size() == 3);
    CHECK(sound(edit::deleteLines(room(), std::array{lineBetween(room(), 0, 0, 0, 256)})).lines().size() == 3);
}

TEST_CASE("the larger room takes in the smaller when the line between them goes") {
    const std::array portal{lineBetween(twoRooms(), 256, 0, 256, 256)};
    const SectorLevel deleted = sound(edit::deleteLines(twoRooms(), portal));
    CHECK(floorAt(deleted, 300, 9) == 8);
    CHECK(deleted.lines().size() == 6);
    CHECK(sound(edit::dissolveLines(twoRooms(), portal)).lines().size() == 4);
}

TEST_CASE("a deleted platform leaves a pillar, which can be filled again, and a dissolved one leaves nothing") {
    const std::array platform{sectorAt(withPlatform(), 128, 128)};
    const SectorLevel pillar = sound(edit::deleteSectors(withPlatform(), platform));
    CHECK(shapeOf(pillar) == shapeOf(withPillar(room(), 96, 96, 160, 160)));
    CHECK(floorAt(sound(edit::fillVoid(pillar, Point::units(128, 128))), 128, 128) == 8);
    CHECK_FALSE(edit::fillVoid(pillar, Point::units(300, 128)));
    CHECK(sound(edit::dissolveSectors(withPlatform(), platform)) == room());
}

TEST_CASE("joining keeps the line between two sectors, and merging removes it") {
    const std::array both{sectorAt(twoRooms(), 300, 9), sectorAt(twoRooms(), 9, 9)};
    const SectorLevel joined = sound(edit::joinSectors(twoRooms(), both));
    CHECK(floorAt(joined, 9, 9) == 24);
    CHECK(joined.sectors().size() == 1);
    CHECK(joined.lines().size() == 7);
    CHECK(sound(edit::mergeSectors(twoRooms(), both)).lines().size() == 6);
}

TEST_CASE("a line can be split anywhere, and flipped only if it has two sides") {
    const LineId wall = lineBetween(twoRooms(), 0, 0, 0, 256);
    const LineId portal = lineBetween(twoRooms(), 256, 0, 256, 256);
    CHECK(lineBetween(sound(edit::splitLine(twoRooms(), wall, Point::units(5, 99))), 0, 99, 0, 256));
    CHECK(sound(edit::flipLines(twoRooms(), std::array{portal})).segment(portal) ==
          twoRooms().segment(portal).reversed());
    CHECK_THAT(edit::flipLines(twoRooms(), std::array{wall}).error().message, mentions("must face its sector"));
}

TEST_CASE("a copied pillar pastes as a pillar, and a copied room replaces what it lands on") {
    const SectorLevel start = withPillar(room(), 96, 96, 160, 160);
    const SectorLevel pillar = copyOf(start, Box::around(Point::units(128, 128), 40 * kUnit));
    CHECK(shapeOf(sound(edit::paste(start, pillar, Transform::shiftBy(Point::units(80, 0))))) ==
          shapeOf(withPillar(start, 176, 96, 240, 160)));

    const SectorLevel hall = withRoom(withRoom({}, -100, -100, 400, 400), 10, 10, 20, 20);
    const SectorLevel level = sound(edit::paste(hall, copyOf(start, start.bounds()), {}));
    CHECK(level.lines().size() == 12);
    CHECK(floorAt(level, 15, 15) == 8);
    CHECK(floorAt(level, -50, 0) == 0);
    CHECK_FALSE(sectorAt(level, 128, 128));
}

TEST_CASE("pasted lines and sectors keep the order that they had") {
    const SectorLevel level = Sketch()
                                  .sector({rectangle(256, 0, 384, 128)}, 1)
                                  .sector({rectangle(0, 0, 128, 128)}, 2)
                                  .sector({rectangle(128, 0, 256, 128)}, 3)
                                  .level();
    Records reversed = level.records();
    for (const auto& [id, line] : level.lines())
        reversed.lines.set({level.lines().idLimit() - 1 - id.value}, line);
    const SectorLevel source(reversed);
    const SectorLevel pasted = sound(edit::paste({}, copyOf(source, source.bounds()), {}));
    for (const auto& entry : source.lines())
        CHECK(pasted.segment(entry.first) == source.segment(entry.first));
    CHECK(pasted.sectors() == source.sectors());
}
