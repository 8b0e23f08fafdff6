// The Inspector's page for a line.
#include "field_rig.h"
#include "formats/profile_files.h"
#include "level/target.h"
#include "wad_rig.h"
#include "window_parts.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QScrollBar>

using namespace sw;
using namespace sw::test;

namespace {

LineId lineBetweenRooms(const SectorLevel& level) {
    return level.linesIn(Box::around(Point::units(128, 100))).at(0);
}

bool isWhollyInView(Rig& rig, const QString& name) {
    const QWidget& widget = rig.widget(name);
    return widget.visibleRegion().boundingRect() == widget.rect();
}

} // namespace

TEST_CASE("Line page: at 1366x768 a two-sided line is all in view, with every flag") {
    Rig rig;
    const std::string port = GENERATE("vanilla", "mbf21");
    rig.load(must(withTold(texturedHall(), formats::installedProfiles(), "doom2", port)));
    rig.workspace().selectInItsMode(lineBetweenRooms(rig.level()));
    rig.frame();
    REQUIRE(rig.window().size() == QSize(1366, 768));
    const auto& page = *dock(rig.window(), "inspector").findChild<QScrollArea*>();
    CHECK(page.verticalScrollBar()->maximum() == 0);
    CHECK(page.horizontalScrollBar()->maximum() == 0);
    for (const profile::Field& field : rig.level().profile().fieldsOf(profile::RecordKind::Linedef))
        if (field.type == profile::Field::Type::Flag)
            CHECK(isWhollyInView(rig, "line." + QString::fromStdString(field.key)));
    CHECK(dynamic_cast<QCheckBox&>(rig.widget("line.twosided")).isChecked());
}

TEST_CASE("Line page: with arguments, a door's action and both sides' textures are in view") {
    Rig rig;
    const MapFormat format = GENERATE(MapFormat::Hexen, MapFormat::Udmf);
    Records records = texturedHall().records();
    records.dialect = std::make_shared<Dialect>(Dialect{format, format == MapFormat::Udmf ? "zdoom" : ""});
    const LineId line = lineBetweenRooms(SectorLevel(records));
    records.lines.modify(line).special = 12;
    rig.load(must(withTold(SectorLevel(records), formats::installedProfiles(), "doom2", "zdoom")));
    rig.workspace().selectInItsMode(line);
    rig.frame();
    for (const char* name : {"line.special", "line.arg3", "line.flags", "front.sector", "front.lower", "back.lower"}) {
        INFO(name);
        CHECK(isWhollyInView(rig, name));
    }
}

TEST_CASE("Line page: it tells the length and the angle, and a click on a side's sector selects that") {
    Rig rig;
    rig.load(Sketch()
                 .sector({points({{0, 0}, {0, 256}, {256, 0}})})
                 .sector({points({{0, 256}, {256, 256}, {256, 0}})})
                 .level());
    rig.keys("L");
    rig.click({128, 128});
    CHECK(textOf(rig, "inspector.heading") == "Linedef 1 · 362 long · 315°");
    CHECK(textOf(rig, "back.sector") == "Sector 1");
    rig.clickOn(rig.widget("back.sector"));
    CHECK(rig.document().selection() == editor::Selection(SectorId{1}));
    CHECK(rig.workspace().tool().info().id == "sector");
}

TEST_CASE("Line page: a texture shows with its size, a click browses, and Delete clears only the texture") {
    WadRig rig;
    const LineId line = lineBetweenRooms(rig.level());
    rig.workspace().selectInItsMode(line);
    const auto middle = [&] { return rig.level().sidedef({line, false})->middle; };
    rig.onDialog([&](QDialog&) { rig.type("door3\r"); });
    rig.clickOn(rig.widget("front.middle"));
    CHECK(middle() == doomTexture("DOOR3"));
    CHECK(textOf(rig, "front.middle") == "DOOR3");
    CHECK(rig.widget("front.middle").accessibleDescription() == "64×72");

    rig.widget("front.middle").setFocus();
    rig.keys("Delete");
    REQUIRE(rig.level().lines().contains(line));
    CHECK_FALSE(middle());
}

TEST_CASE("Line page: in a Doom map a built-in material goes by the name that the WAD gets") {
    WadRig rig;
    rig.document().apply("Paint", edit::changeSectors(rig.level(), std::array{SectorId{0}},
                                                      {.floorMaterial = Material::builtIn("lava")}));
    rig.workspace().selectInItsMode(SectorId{0});
    const std::string shown = textOf(rig, "sector.floor-material");
    rig.keys("Ctrl+F");
    rig.widget("find.kind").setProperty("currentText", "Flat");
    rig.enter("find.what", QString::fromStdString(shown));
    CHECK(textOf(rig, "find.status") == "1 of 1");
    rig.keys("Ctrl+S");
    CHECK(must(rig.onDisk().load(0)).asSectors().sectors()[{0}].floorMaterial == doomTexture(shown.c_str()));
}
