// Things, specials and tags by name, and the level of docs/things-and-specials.md.
#include "check/check.h"
#include "field_rig.h"
#include "support/doom_engines.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>

#include <set>

using namespace sw;
using namespace sw::test;

namespace {

void placeNamed(Rig& rig, const QString& words, At at) {
    rig.keys("Shift+I");
    pickFrom(rig, "option.type", words);
    rig.click(at);
}

/// Two rooms that meet at 256, with a start and two imps. The west wall opens the east room, by tag 3.
Records taggedRooms() {
    Sketch sketch;
    sketch.sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 512, 256)});
    Records records = sketch.thing(64, 32).thing(320, 32, 0, 3001).thing(448, 32, 0, 3001).records();
    records.lines.modify({0}).special = 103;
    records.lines.modify({0}).tag = records.sectors.modify({1}).tag = 3;
    return records;
}

} // namespace

TEST_CASE("a level made in the window with a locked door, its key, a monster and an exit is won in real engines") {
    Rig rig;
    rig.keys("Ctrl+Shift+D");
    rig.drag({0, 128}, {256, 384});
    rig.drag({288, 128}, {576, 384});
    rig.keys("Shift+O");
    rig.drag({256, 192}, {288, 320});
    rig.keys("L");
    rig.click({256, 256});
    rig.click({288, 256}, Qt::ControlModifier);
    pickFrom(rig, "line.special.pick", "door waits blue");
    CHECK(lineThrough(rig, {288, 256}).special == 26);
    rig.click({576, 256});
    pickFrom(rig, "line.special.pick", "exit switch");
    rig.keys("Shift+P");
    rig.click({64, 256});
    placeNamed(rig, "imp", {512, 160});

    const auto exportAs = [&](const QString& name) {
        rig.onFileDialog(rig.path(name));
        rig.keys("Ctrl+E");
        return rig.path(name).toStdString();
    };
    CHECK(check::findProblems(rig.document().committed()).at(0).kind == "missing-key");
    const std::string keyless = exportAs("keyless.wad");
    CHECK_FALSE(dsdaReachesExit(keyless, true));
    CHECK_FALSE(chocolateDoomReachesExit(keyless, true));

    placeNamed(rig, "blue key", {160, 256});
    CHECK(check::findProblems(rig.document().committed()).empty());
    const std::string whole = exportAs("whole.wad");
    CHECK(dsdaReachesExit(whole, true));
    CHECK(chocolateDoomReachesExit(whole, true));
}

TEST_CASE("a picker takes words, arrow keys or any number, and Esc changes nothing") {
    Rig rig;
    rig.load(SectorLevel(taggedRooms()));
    rig.keys("T");
    rig.click({320, 32});
    const auto thing = [&] { return rig.level().things()[{1}]; };
    pickFrom(rig, "thing.type.pick", "SHOTGUN");
    CHECK(thing().type == 2001);
    pickFrom(rig, "thing.type.pick", "9001");
    CHECK(thing().type == 9001);
    rig.clickOn(rig.widget("thing.type.pick"));
    rig.type("red key");
    rig.keys("Down");
    rig.keys("Return");
    CHECK(thing().type == 38);
    pickFrom(rig, "thing.type.pick", "no such words");
    rig.keys("Escape");
    CHECK(thing().type == 38);
    rig.clickOn(rig.widget("thing.skill2"), {8, 8});
    CHECK(thing().flags == 0x06);

    rig.clickOn(rig.window().plan(), rig.pixel({128, 128}));
    rig.keys("S");
    rig.click({128, 128});
    pickFrom(rig, "sector.special.pick", "secret");
    CHECK(rig.sector({128, 128}).special == 9);
    rig.clickOn(rig.widget("sector.tag.free"));
    CHECK(rig.sector({128, 128}).tag == 1);
}

TEST_CASE("a flag is switched by name, and unknown bits stay") {
    Records records = taggedRooms();
    records.lines.modify({0}).flags |= 0x4000;
    Rig rig;
    rig.load(SectorLevel(records));
    rig.keys("L");
    rig.click({0, 128});
    rig.clickOn(rig.widget("line.blocksound"), {8, 8});
    CHECK(lineThrough(rig, {0, 128}).flags == 0x4041);
}

TEST_CASE("an arrow joins a trigger and its target, whichever is selected") {
    Rig rig;
    rig.load(SectorLevel(taggedRooms()));
    const auto showsArrow = [&] {
        rig.hover({600, 600});
        const QImage plan = rig.window().plan().grab().toImage();
        const QPoint head = (rig.pixel({384, 128}) - QPoint(8, 0)) * plan.devicePixelRatio();
        return plan.pixelColor(head) == ui::theme().selected;
    };
    rig.keys("L");
    rig.click({128, 256});
    CHECK_FALSE(showsArrow());
    rig.click({0, 128});
    CHECK(showsArrow());
    rig.keys("S");
    rig.click({400, 200});
    CHECK(showsArrow());
}

TEST_CASE("what is found is stepped through, selected, and replaced in one undo step") {
    Records records = taggedRooms();
    records.sides.modify({0}).middle = Material::texture(doomName("startan3"));
    records.sectors.modify({1}).ceilingMaterial = Material::builtIn("moss");
    Rig rig;
    rig.load(SectorLevel(records));
    const SectorLevel before = rig.level();
    rig.keys("Ctrl+F");
    pickFrom(rig, "find.what.pick", "imp");
    CHECK(dynamic_cast<QLabel&>(rig.widget("find.status")).text() == "2 found");
    for (const std::uint32_t expected : {1U, 2U, 1U}) {
        rig.keys("F3");
        CHECK(rig.document().selection() == editor::Selection(ThingId{expected}));
    }
    rig.clickOn(rig.widget("find.all"));
    CHECK(rig.document().selection().size() == 2);

    const auto replace = [&](int kind, const QString& old, const QString& with) {
        rig.widget("find.kind").setProperty("currentIndex", kind);
        rig.enter("find.what", old);
        rig.enter("find.with", with);
        rig.clickOn(rig.widget("find.replace"));
        SectorLevel after = rig.level();
        rig.keys("Ctrl+Z");
        CHECK(rig.level() == before);
        return after;
    };
    CHECK(replace(0, "3001", "9").things()[{2}].type == 9);
    CHECK(replace(1, "103", "61").lines()[{0}].special == 61);
    const SectorLevel retagged = replace(3, "3", "8");
    CHECK((retagged.lines()[{0}].tag == 8 && retagged.sectors()[{1}].tag == 8));
    CHECK(replace(4, "STARTAN3", "brick").sides()[{0}].middle == Material::builtIn("brick"));
    CHECK(replace(5, "moss", "flat1").sectors()[{1}].ceilingMaterial == Material::texture(doomName("FLAT1")));
    CHECK(replace(4, "STARTAN3", "far too long") == before);
    CHECK_THAT(rig.notice(), mentions("eight characters"));
}

TEST_CASE("doors and exits of a map with Hexen's specials get Hexen's") {
    const bool udmf = GENERATE(false, true);
    Records records = Sketch().sector({rectangle(0, 0, 256, 256)}).records();
    records.dialect = std::make_shared<Dialect>(udmf ? Dialect{MapFormat::Udmf, "zdoom"} : Dialect{MapFormat::Hexen});
    Rig rig;
    rig.load(SectorLevel(records));
    rig.trigger("tool.door");
    rig.drag({256, 64}, {288, 192});
    rig.keys("L");
    rig.click({0, 128});
    rig.keys("X");
    std::multiset<int> specials;
    for (const auto& [id, line] : rig.level().lines()) {
        const int special = line.special;
        if (special == 0)
            continue;
        specials.insert(special);
        const bool door = special == 12;
        CHECK(line.arguments[1] == (door ? 16 : 0));
        CHECK(line.arguments[2] == (door ? 150 : 0));
        CHECK((line.flags & 0x1E00) == (udmf ? 0 : door ? 0x600 : 0x400));
        CHECK((line.extras.find("playeruse") != nullptr) == udmf);
        CHECK((line.extras.find("repeatspecial") != nullptr) == (udmf && door));
    }
    CHECK(specials == std::multiset{12, 243});
}
