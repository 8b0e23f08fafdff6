// The texture browser's groups, and the materials that new rooms get.
#include "field_rig.h"
#include "project_rig.h"
#include "wad_rig.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QScrollBar>

using namespace sw;
using namespace sw::test;

namespace {

QAbstractItemView& textureTiles(Rig& rig) {
    return dynamic_cast<QAbstractItemView&>(rig.widget("textures"));
}

QStringList namesInGroup(Rig& rig, const QString& group) {
    auto& groups = dynamic_cast<QComboBox&>(rig.widget("textures.group"));
    INFO(group.toStdString());
    REQUIRE(groups.findText(group) >= 0);
    groups.setCurrentText(group);
    Rig::waitFor([&] { return textOf(rig, "textures.count") != "Looking…"; });
    QStringList names;
    const QAbstractItemModel& model = *textureTiles(rig).model();
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row, 0).data().toString();
    return names;
}

void drawRoomAt(Rig& rig, double left) {
    rig.window().plan().fit({Point::units(-64, -64), Point::units(640, 640)}, 1);
    rig.window().plan().setFocus();
    rig.keys("Ctrl+Shift+D");
    rig.drag({left, 0}, {left + 128, 64});
    rig.document().select({});
}

} // namespace

TEST_CASE("Browser: textures are grouped by kind, and by the file and the folder that they come from") {
    ProjectRig rig;
    const QString file = rig.putLevel("hall.wad", {hallOf("STARTAN3")});
    const std::string picture = pictureFile(kPureBlue);
    const QString pack = rig.putZip("pack.pk3", {{"maps/map01.wad", contentOf(file.toStdString())},
                                                 {"textures/wood/oak.png", picture},
                                                 {"textures/tin.png", picture}});
    rig.window().start({pack + "/maps/map01.wad"});
    rig.clickOn(rig.widget("materials.walls"));
    CHECK(namesInGroup(rig, "pack.pk3") == QStringList{"OAK", "TIN"});
    CHECK(namesInGroup(rig, "    textures/wood") == QStringList{"OAK"});
    CHECK(namesInGroup(rig, "freedoom2.wad").contains("STARTAN3"));
    CHECK(namesInGroup(rig, "Used in this map").contains("STARTAN3"));
    CHECK_FALSE(namesInGroup(rig, "Used in this map").contains("OAK"));
    for (const auto& [group, member] :
         {std::pair("Switches", "SW1BRN1"), {"Animated", "SFALL2"}, {"With holes (grates)", "MIDBARS1"}}) {
        const QStringList names = namesInGroup(rig, group);
        CHECK(names.contains(member));
        CHECK_FALSE(names.contains("STARTAN3"));
    }
}

TEST_CASE("Browser: recent and favourite flats are remembered between runs") {
    WadRig rig;
    rig.enter("textures.search", "nukage1");
    rig.onDialog([&](QDialog&) {
        rig.type("lava1");
        rig.keys("Down");
        rig.keys("Space");
        rig.keys("Return");
    });
    rig.keys("Ctrl+Shift+T");

    rig.restart();
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.window().start({rig.file});
    CHECK(namesInGroup(rig, "Recent") == QStringList{"LAVA1", "NUKAGE1"});
    CHECK(namesInGroup(rig, "Favourites") == QStringList{"LAVA1"});
    QAbstractItemView& tiles = textureTiles(rig);
    rig.clickOn(*tiles.viewport(), tiles.visualRect(tiles.model()->index(0, 0)).topRight() + QPoint(-8, 8));
    CHECK(tiles.model()->rowCount() == 0);
    CHECK(textOf(rig, "materials.floor.chosen") == "like the neighbour");
}

TEST_CASE("New rooms: they get what was last chosen or picked, until it is forgotten") {
    WadRig rig;
    rig.enter("textures.search", "nukage1");
    rig.clickOn(rig.widget("materials.walls"));
    // Only the first is fit for a whole room.
    for (const char* name : {"brick1", "sw1brn1", "midbars1"})
        rig.enter("textures.search", name);
    CHECK(textOf(rig, "materials.walls.chosen") == "BRICK1");
    const auto eastWall = [&](double x) { return rig.level().sides()[lineThrough(rig, {x, 32}).front].middle; };

    drawRoomAt(rig, 256);
    CHECK(rig.sector({300, 32}).floorMaterial == doomTexture("NUKAGE1"));
    CHECK(rig.sector({300, 32}).ceilingMaterial == doomTexture("FLAT1"));
    CHECK(eastWall(384) == doomTexture("BRICK1"));
    drawRoomAt(rig, 64);
    CHECK(rig.sector({100, 32}).floorMaterial == doomTexture("FLOOR4_8"));

    rig.document().placeCamera({64, 128}, 180);
    rig.frame();
    rig.clickOn(rig.window().view());
    rig.keys("Ctrl+C");
    CHECK(textOf(rig, "materials.walls.chosen") == "STARTAN3");
    rig.clickOn(rig.widget("materials.walls.forget"));
    drawRoomAt(rig, 384);
    CHECK(eastWall(512) == doomTexture("BRICK1"));
}

TEST_CASE("Materials: at any height the dock shows whole rows of swatches") {
    Rig rig;
    rig.window().resize(960, 540);
    auto& list = dynamic_cast<QAbstractItemView&>(rig.widget("swatches"));
    for (const int height : {34, 50, 70}) {
        list.setFixedSize(150, height);
        QCoreApplication::processEvents();
        list.scrollToBottom();
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            const QRect tile = list.visualRect(list.model()->index(row, 0));
            const int inSight = tile.intersected(list.viewport()->rect()).height();
            CHECK((inSight == 0 || inSight == tile.height()));
        }
    }
}

TEST_CASE("Materials: one name after another is typed into the search, for floors and then for walls") {
    ProjectRig rig;
    rig.window().start({rig.putLevel("hall.wad", {hallOf("STARTAN3")})});
    const auto choose = [&](const char* part, const char* name) {
        rig.clickOn(rig.widget(part));
        rig.keys("Alt+M");
        rig.type(name);
        rig.keys("Return");
    };
    choose("materials.floor", "flat1");
    choose("materials.ceiling", "ceil3_5");
    CHECK(rig.document().chosenMaterials.ceiling.text() == "doom:CEIL3_5");
    rig.clickOn(rig.widget("materials.walls"));
    CHECK(textureTiles(rig).model()->rowCount() > 100);
}
