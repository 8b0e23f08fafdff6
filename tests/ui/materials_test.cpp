// The Materials dock.
#include "rig.h"
#include "window_parts.h"

#include <QDockWidget>

#include <semaphore>
#include <set>

using namespace sw;
using namespace sw::test;

namespace {

/// The east room is a step up.
SectorLevel twoSquares() {
    return Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 512, 256)}, 16).level();
}

} // namespace

TEST_CASE("one click on a swatch paints the chosen part of the selected sectors, as one step") {
    Rig rig;
    rig.load(twoSquares());
    rig.clickSwatch("Moss");
    CHECK(rig.workspace().settings().material == Material::builtIn("moss"));
    CHECK_FALSE(rig.document().modified());

    rig.click({128, 128});
    rig.click({384, 128}, Qt::ControlModifier);
    rig.clickSwatch("Moss");
    CHECK(rig.sector({128, 128}).floorMaterial == Material::builtIn("moss"));
    CHECK(rig.sector({384, 128}).floorMaterial == Material::builtIn("moss"));
    CHECK(rig.document().history().position() == 1);
    CHECK(rig.window().plan().hasFocus());
    CHECK(tip(rig.window(), "edit.undo") == "Undo Paint floor (Ctrl+Z)");

    rig.clickOn(rig.widget("materials.ceiling"));
    rig.keys("Alt+M");
    rig.keys("Right");
    rig.keys("Return");
    CHECK(rig.sector({128, 128}).ceilingMaterial == Material::builtIn("marble"));
    rig.keys("Ctrl+Z");
    CHECK(rig.window().registry()["edit.redo"].text() == "&Redo Paint ceiling");

    rig.keys("Ctrl+Shift+N");
    CHECK(dock(rig.window(), "materials").isHidden());
}

TEST_CASE("a swatch paints the riser of a selected line and leaves its opening open") {
    Rig rig;
    rig.load(twoSquares());
    rig.keys("L");
    rig.click({256, 128});
    rig.clickSwatch("Door");
    const LineId line = rig.document().selection().ids<Linedef>().at(0);
    for (const HalfEdge edge : {HalfEdge{line, false}, HalfEdge{line, true}}) {
        CHECK_FALSE(rig.level().sidedef(edge)->middle);
        CHECK((rig.level().sidedef(edge)->lower == Material::builtIn("door")) ==
              (rig.level().sectorOf(edge) == rig.sectorAt({128, 128})));
    }
}

TEST_CASE("the swatches offer the level's textures, and keep a flat off the walls") {
    Rig rig;
    Records records = twoSquares().records();
    records.sectors.modify(SectorId{0}).floorMaterial = Material::texture(doomName("NUKAGE1"));
    rig.load(SectorLevel(records));
    // Once a level that names a texture has its pictures, the dock shows those.
    Rig::waitFor([&] { return rig.widget("materials.textures").property("checked").toBool(); });
    rig.clickOn(rig.widget("materials.textures"));
    rig.click({384, 128});
    rig.clickSwatch("NUKAGE1");
    CHECK(rig.sector({384, 128}).floorMaterial == Material::texture(doomName("NUKAGE1")));
    rig.clickOn(rig.widget("materials.walls"));
    rig.clickSwatch("NUKAGE1");
    CHECK_THAT(rig.notice(),
               Catch::Matchers::EndsWith("floors and ceilings") || Catch::Matchers::EndsWith("floors and ceilings."));
    CHECK(rig.document().history().position() == 1);
}
