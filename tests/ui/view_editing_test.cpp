#include "view_rig.h"

using namespace sw;
using namespace sw::test;
using editor::Selection;

namespace {

constexpr SectorId kRoom = ViewRig::kRoom;
constexpr SectorId kStage = ViewRig::kStage;

} // namespace

TEST_CASE("3-D: hover and selection are shared with the plan, and show in the frame") {
    ViewRig rig;
    const raster::Frame plain = rig.frame();
    // An outline runs along the top of the surface, somewhere above the place.
    const auto isLit = [&](QPoint at) {
        const ui::Aim aim = rig.view().sight().aimAt(at);
        while (rig.view().sight().aimAt(at - QPoint(0, 1)) == aim)
            --at.ry();
        return rig.frame().at(at.x(), at.y()) != plain.at(at.x(), at.y());
    };
    rig.hoverOn(rig.view(), rig.riser());
    REQUIRE(rig.document().hover().ids<Linedef>().size() == 1);
    CHECK(rig.level().segment(rig.document().hover().ids<Linedef>()[0]).from.x == Point::units(256, 0).x);
    CHECK(isLit(rig.riser()));
    CHECK_FALSE(isLit(rig.lintel()));
    CHECK_THAT(rig.view().hud().pointedFacts().toStdString(), mentions("Lower wall"));

    rig.hover({320, 60});
    CHECK(isLit(rig.stageFloor()));
    CHECK_FALSE(isLit(rig.riser()));
    rig.hover({500, 500});
    CHECK(rig.frame() == plain);

    rig.clickOn(rig.view(), rig.floor());
    CHECK(rig.document().selection() == Selection(kRoom));
    rig.clickOn(rig.view(), rig.stageFloor(), Qt::ShiftModifier);
    CHECK(rig.document().selection() == Selection(std::vector{kRoom, kStage}));
    rig.clickOn(rig.view(), rig.floor(), Qt::ControlModifier);
    rig.hover({500, 500});
    CHECK(isLit(rig.stageFloor()));
    CHECK_FALSE(isLit(rig.floor()));
    CHECK(rig.steps() == 0);
}

TEST_CASE("3-D: the wheel keeps to its surface, and makes one undo step for each") {
    ViewRig rig;
    const QPoint riser = rig.riser();
    for (int notch = 0; notch < 4; ++notch) {
        rig.wheelOn(rig.view(), riser, -1);
        rig.frame();
    }
    CHECK(rig[kStage].floor == -16);
    CHECK(rig[kRoom].floor == 0);
    CHECK(rig.steps() == 1);

    rig.wheelOn(rig.view(), rig.lintel(), 3, Qt::ShiftModifier);
    CHECK(rig[kStage].ceiling == 75);
    rig.wheelOn(rig.view(), rig.floor(), 9, Qt::ControlModifier);
    CHECK(rig[kRoom].light == 255);
    CHECK(rig.steps() == 3);

    rig.document().select(std::vector{kRoom, kStage});
    rig.wheelOn(rig.view(), rig.floor(), 1);
    CHECK(rig[kRoom].floor == 8);
    CHECK(rig[kStage].floor == -8);
}

TEST_CASE("3-D: a floor stops at its ceiling, and says why") {
    ViewRig rig;
    rig.wheelOn(rig.view(), rig.riser(), 8);
    CHECK(rig[kStage].floor == 72);
    CHECK_THAT(rig.notice(), mentions("the ceiling (72) would be below the floor (80)"));
}

TEST_CASE("3-D: a drag previews a height, which release commits and Esc cancels") {
    ViewRig rig;
    const QPoint from = rig.riser();
    const QPoint to = from - QPoint(0, 48);
    rig.mouse(QTest::MousePress, from);
    rig.hoverOn(rig.view(), to);
    CHECK(rig.document().shown().sectorLevel()->sectors()[kStage].floor == 40);
    CHECK(rig[kStage].floor == 16);
    rig.keys("Esc");
    CHECK_FALSE(rig.document().previewing());
    CHECK(rig.view().hasFocus());
    rig.mouse(QTest::MouseRelease, to);
    CHECK(rig.steps() == 0);

    rig.frame();
    rig.dragOn(rig.view(), from, to);
    CHECK(rig[kStage].floor == 40);
    CHECK(rig.steps() == 1);
    CHECK(rig.document().selection().empty());
}

TEST_CASE("3-D: materials are picked, pasted and flooded") {
    ViewRig rig;
    const auto wallsOf = [&](const Material& material) {
        int count = 0;
        for (const auto& [id, side] : rig.level().sides())
            count += (side.middle == material) + (side.lower == material) + (side.upper == material);
        return count;
    };
    rig.keys("Q");
    rig.hoverOn(rig.view(), rig.floor());
    rig.keys("Ctrl+C");
    CHECK(rig.workspace().settings().material == rig[kRoom].floorMaterial);
    REQUIRE(rig[kStage].floorMaterial != rig[kRoom].floorMaterial);
    rig.hoverOn(rig.view(), rig.stageFloor());
    rig.keys("Ctrl+V");
    CHECK(rig[kStage].floorMaterial == rig[kRoom].floorMaterial);

    rig.choose("#102030");
    rig.keys("Ctrl+Shift+V");
    CHECK(rig[kRoom].floorMaterial.text() == "#102030");
    CHECK(rig[kStage].floorMaterial.text() == "#102030");
    CHECK(rig[kStage].ceilingMaterial.text() != "#102030");

    rig.hoverOn(rig.view(), rig.farWall());
    rig.keys("Ctrl+Shift+V");
    CHECK(wallsOf(rig.workspace().settings().material) == 3);
    rig.choose(rig.level().sidedef(rig.level().edgesOf(kRoom)[0])->middle.text().c_str());
    rig.keys("Ctrl+Shift+V");
    rig.choose("#203040");
    rig.keys("Ctrl+Shift+V");
    CHECK(wallsOf(rig.workspace().settings().material) == 6);
    rig.choose("#405060");
    rig.hoverOn(rig.view(), rig.riser());
    rig.keys("Ctrl+Shift+V");
    CHECK(wallsOf(rig.workspace().settings().material) == 1);
    CHECK(rig.steps() == 6);
}
