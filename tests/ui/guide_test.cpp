// The first level of docs/sectors.md. The hidden cases remake the manual's pictures.
#include "check/check.h"
#include "rig.h"

#include <QMessageBox>

using namespace sw;
using namespace sw::test;

namespace {

void drawRooms(Rig& rig) {
    rig.keys("Ctrl+Shift+D");
    rig.drag({0, 128}, {320, 448});
    rig.clickSwatch("Wood");
    rig.drag({320, 192}, {576, 384});
    rig.clickSwatch("Moss");
    rig.clickOn(rig.widget("materials.walls"));
    rig.clickSwatch("Brick");
    rig.enter("sector.floor", "16");
}

void finishLevel(Rig& rig) {
    rig.keys("P");
    rig.drag({192, 320}, {224, 352});
    rig.keys("Shift+P");
    rig.click({64, 288});
    rig.keys("L");
    rig.click({576, 288});
    rig.keys("X");
}

} // namespace

TEST_CASE("two rooms with a step, a pillar, materials, a start and an exit take at most 22 actions") {
    Rig rig;
    drawRooms(rig);
    finishLevel(rig);
    rig.onFileDialog(rig.path("first"));
    rig.keys("Ctrl+S");
    CHECK(rig.actionCount <= 22);
    CHECK_FALSE(rig.document().modified());
    CHECK(check::findProblems(rig.document().committed()).empty());
    CHECK(rig.sector({32, 160}).floorMaterial == Material::builtIn("wood"));
    CHECK(rig.sector({400, 288}).floorMaterial == Material::builtIn("moss"));
    CHECK(rig.sector({400, 288}).floor == 16);
    CHECK_FALSE(rig.sectorAt({208, 336}));
}

TEST_CASE("pictures of sector editing", "[.picture]") {
    Rig rig;
    drawRooms(rig);
    rig.photograph("first-rooms");
    finishLevel(rig);
    rig.photograph("first-level");

    rig.onMessageBox(QMessageBox::Discard);
    rig.keys("Ctrl+W");
    rig.window().resize(1500, 900);
    rig.window().start({});
    rig.frame();
    rig.keys("S");
    rig.keys("Home");
    rig.click({64, 288});
    rig.photograph("editor");
}
