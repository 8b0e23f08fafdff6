// Parts of joined sectors, and the things that a moving area carries.
#include "edit/topology.h"
#include "operations/reshaping.h"
#include "operations/selection_parts.h"
#include "support/catch.h"
#include "support/defects.h"
#include "support/footprint.h"
#include "support/freedoom.h"
#include "support/random_levels.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;
using operations::Element;
using operations::Selection;

namespace {

constexpr int kImpType = 3001;
constexpr Box kWestArea{Point::units(-8, -8), Point::units(136, 136)};
constexpr Box kEastArea{Point::units(504, -8), Point::units(648, 136)};

/// Two rooms far apart that are one sector, each with a thing. The western one opens on a yard.
SectorLevel joinedRooms() {
    const SectorLevel apart = Sketch()
                                  .sector({rectangle(0, 0, 128, 128)})
                                  .sector({rectangle(512, 0, 640, 128)})
                                  .sector({rectangle(128, 0, 256, 128)}, 8)
                                  .thing(32, 32)
                                  .thing(544, 32, 0, kImpType)
                                  .level();
    return must(edit::joinSectors(apart, std::array{SectorId{0}, SectorId{1}}));
}

Point placeOfThing(const SectorLevel& level, std::uint32_t number) {
    return level.things()[{number}].at;
}

} // namespace

TEST_CASE("a box takes the area of a joined sector that it covers, and two boxes add up to the sector") {
    const SectorLevel level = joinedRooms();
    const Selection east = operations::enclosed(level, kEastArea, Element::Sector);
    CHECK(east.ids<Sector>() == std::vector{SectorId{0}});
    CHECK(operations::boundsOf(level, east) == kEastArea.grown(-8 * kUnit));
    CHECK(operations::thingsOf(level, east) == std::vector{ThingId{1}});
    CHECK(east.plus(operations::enclosed(level, kWestArea, Element::Sector)) == Selection(SectorId{0}));
    CHECK(operations::enclosed(level, {kEastArea.low, Point::units(600, 136)}, Element::Sector).empty());
}

TEST_CASE("a part of a joined sector is moved, turned, copied and deleted without the rest") {
    const SectorLevel level = joinedRooms();
    const operations::Selector east(Element::Sector, kEastArea);
    const SectorLevel moved = must(operations::Move{east, Point::units(0, 256)}(level));
    CHECK(moved.sectorAt(Point::units(576, 320)) == moved.sectorAt(Point::units(64, 64)));
    CHECK(placeOfThing(moved, 0) == Point::units(32, 32));
    CHECK(placeOfThing(moved, 1) == Point::units(544, 288));

    const SectorLevel turned =
        must(operations::Turn{{{Element::Sector, kWestArea}}, operations::Turn::Way::Left}(level));
    CHECK(turned.sectorAt(Point::units(64, 64)) == SectorId{0});
    CHECK(turned.sectorAt(Point::units(576, 64)) == SectorId{0});
    CHECK(placeOfThing(turned, 0) == Point::units(96, 32));
    CHECK(placeOfThing(turned, 1) == Point::units(544, 32));

    const Selection part = must(east.partsIn(level));
    CHECK(must(operations::clipOf(level, part)).lines().size() == 4);

    const SectorLevel deleted = must(operations::Delete{east}(level));
    CHECK(!deleted.sectorAt(Point::units(576, 64)));
    CHECK(deleted.sectorAt(Point::units(64, 64)) == SectorId{0});
    CHECK(deleted.things().size() == 1);
    CHECK(part.within(deleted).empty());
    for (const SectorLevel& result : {moved, turned, deleted})
        CHECK(defects(result) == kNoDefects);
}

TEST_CASE("a script's box gives properties only to sectors that lie wholly in it") {
    CHECK(!operations::Selector(Element::Sector, kEastArea).idsIn<Sector>(joinedRooms()));
    CHECK(!operations::Selector(Element::Sector, kEastArea).selectionIn(joinedRooms()));
}

TEST_CASE("a closed area carries its things, whether its vertices, its lines or its sector are moved") {
    const SectorLevel level = joinedRooms();
    const Element kind = GENERATE(Element::Vertex, Element::Line, Element::Sector);
    const operations::Selector east(kind, kEastArea);
    CHECK(placeOfThing(must(operations::Move{east, Point::units(64, 0)}(level)), 1) == Point::units(608, 32));
    CHECK(placeOfThing(must(operations::Scale{{east}, 2, 2}(level)), 1) == Point::units(512, 0));
    const SectorLevel rotated = must(operations::Rotate{{east}, 90}(level));
    CHECK(placeOfThing(rotated, 1) == Point::units(608, 32));
    CHECK(rotated.things()[{1}].angle == 90);
    CHECK(placeOfThing(rotated, 0) == placeOfThing(level, 0));
}

TEST_CASE("an area that is only stretched leaves its things") {
    const SectorLevel level = joinedRooms();
    const operations::Selector threeCorners(Element::Vertex, points({{512, 0}, {512, 128}, {640, 0}}));
    CHECK(must(operations::Move{threeCorners, Point::units(-16, 0)}(level)).things() == level.things());
}

TEST_CASE("moving or deleting what a box takes of joined sectors adds no defect, and stays within the box") {
    int parts = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const SectorLevel rooms = randomRooms(dice);
        std::vector<SectorId> some;
        for (const auto& entry : rooms.sectors())
            if (dice.whole(0, 1) == 0)
                some.push_back(entry.first);
        const SectorLevel level = edit::joinSectors(rooms, some).value_or(rooms);
        const Box box = Box::spanning(level.bounds().low, level.bounds().centre().rounded());
        const Selection taken = operations::enclosed(level, box, Element::Sector);
        const Point by = Point::units(dice.whole(-12, 12), dice.whole(-12, 12));
        if (taken.leftOut().empty())
            continue;
        ++parts;
        const SectorLevel deleted = must(operations::Delete{taken}(level));
        CHECK(defects(deleted) == kNoDefects);
        CHECK(changesOutside(level, deleted, {box}) == kNoChanges);
        if (const Result<SectorLevel> moved = operations::Move{taken, by}(level))
            CHECK(defects(*moved) == kNoDefects);
    }
    CHECK(parts > 10);
}
