// Go To, and finding by flags and comparisons.
#include "field_rig.h"
#include "level/vectors.h"
#include "support/freedoom.h"

#include <QAbstractItemView>
#include <QComboBox>

using namespace sw;
using namespace sw::test;

namespace {

void goToTyped(Rig& rig, const QString& text) {
    rig.onDialog([&](QDialog&) { rig.type(text + '\r'); });
    rig.keys("Ctrl+G");
}

/// Three rooms in a row, from dark to bright, with a start and an imp.
Records roomsOfThreeLights() {
    Sketch sketch;
    for (const int room : {0, 1, 2})
        sketch.sector({rectangle(224 * room, 0, 224 * room + 224, 256)}, 0, 128, 96 + 64 * room);
    return sketch.thing(64, 32).thing(320, 128, 90, 3001).records();
}

void seekField(Rig& rig, const QString& kind, const QString& field) {
    rig.keys("Ctrl+F");
    dynamic_cast<QComboBox&>(rig.widget("find.kind")).setCurrentText(kind);
    dynamic_cast<QComboBox&>(rig.widget("find.field")).setCurrentText(field);
}

} // namespace

TEST_CASE("Go To: a named linedef is found in 2 actions, framed, and before the camera") {
    Rig rig;
    rig.load(freedoomMap("MAP12"));
    rig.frame();
    const Segment line = rig.level().segment(LineId{3552});
    for (const char* typed : {"linedef 3552", "L3552", "3552"}) {
        rig.workspace().selectInItsMode(SectorId{0});
        rig.document().resetCamera();
        rig.actionCount = 0;
        goToTyped(rig, typed);
        CHECK(rig.actionCount == 2);
        CHECK(rig.document().selection() == editor::Selection(LineId{3552}));
        for (const Point end : {line.from, line.to})
            CHECK(rig.window().plan().rect().contains(rig.pixel({toUnits(end.x), toUnits(end.y)})));

        const editor::EditingCamera& camera = rig.document().camera();
        const Vec2 toLine = (toVec2(line.from) + toVec2(line.to)) * 0.5F - camera.position;
        CHECK(length(toLine - heading(camera.angle) * length(toLine)) < 1);
        CHECK(rig.sectorAt({camera.position.x, camera.position.y}));
    }
}

TEST_CASE("Go To: every kind goes by its number in the file, which a deletion lowers") {
    Rig rig;
    Records records = roomsOfThreeLights();
    records.things.erase({0});
    rig.load(SectorLevel(records));
    rig.frame();
    goToTyped(rig, "t 0");
    CHECK(rig.document().selection() == editor::Selection(ThingId{1}));
    CHECK(rig.document().camera().angle == 270);
    goToTyped(rig, "s 2");
    CHECK(rig.document().selection() == editor::Selection(SectorId{2}));
    goToTyped(rig, "vertex #5");
    CHECK(rig.document().selection() == editor::Selection(VertexId{5}));

    const LineId between = rig.level().linesIn(Box::around(Point::units(224, 128))).at(0);
    goToTyped(rig, QString("side %1").arg(rig.level().lines()[between].back.value));
    CHECK(rig.document().selection() == editor::Selection(between));
    const Vec2 camera = rig.document().camera().position;
    CHECK(rig.sectorAt({camera.x, camera.y}) == rig.level().sectorOf({between, true}));
}

TEST_CASE("Go To: it says why a number names nothing, offers the other kinds, and can leave the camera alone") {
    Rig rig;
    rig.load(SectorLevel(roomsOfThreeLights()));
    rig.frame();
    const editor::EditingCamera before = rig.document().camera();
    rig.onDialog([&](QDialog&) {
        rig.type("sector 3\r");
        CHECK_THAT(textOf(rig, "go-to.advice"), mentions("no sector 3; the level has 3"));
        rig.clickOn(rig.widget("go-to.aim"), {8, 8});
        rig.keys("Ctrl+A");
        rig.type("1");
        rig.keys("Down");
        rig.keys("Return");
    });
    rig.keys("Ctrl+G");
    CHECK(rig.document().selection() == editor::Selection(SectorId{1}));
    CHECK(rig.document().camera() == before);
    rig.keys("Ctrl+Shift+G");
    CHECK(rig.sectorAt({rig.document().camera().position.x, rig.document().camera().position.y}) == SectorId{1});
}

TEST_CASE("Find: numbers are compared, the matches are listed, and Replace All takes just those") {
    Rig rig;
    rig.load(SectorLevel(roomsOfThreeLights()));
    seekField(rig, "Sector field", "Light · Planes");
    auto& rows = dynamic_cast<QAbstractItemView&>(rig.widget("find-matches"));
    for (const auto& [typed, count] :
         {std::pair("160", 1), {"!=160", 2}, {"< 160", 1}, {"<=160", 2}, {">224", 0}, {"> bright", 0}, {">= 160", 2}}) {
        rig.enter("find.what", typed);
        CHECK(rows.model()->rowCount() == count);
    }
    CHECK(rows.model()->index(0, 0).data().toString().startsWith("Sector 1 ·"));
    rig.clickOn(*rows.viewport(), rows.visualRect(rows.model()->index(0, 0)).center());
    CHECK(rig.document().selection() == editor::Selection(SectorId{1}));

    rig.enter("find.with", "128");
    rig.clickOn(rig.widget("find.replace"));
    CHECK(rig.level().sectors()[{0}].light == 96);
    CHECK((rig.level().sectors()[{1}].light == 128 && rig.level().sectors()[{2}].light == 128));
}

TEST_CASE("Find: choosing a flag finds where it is set, and its menu where it is clear") {
    Rig rig;
    rig.load(SectorLevel(roomsOfThreeLights()));
    seekField(rig, "Line field", "Two-sided · Flags");
    CHECK(textOf(rig, "find.status") == "2 found");
    chooseIn(rig, "find.what.names", "clear");
    CHECK(textOf(rig, "find.status") == "8 found");
}
