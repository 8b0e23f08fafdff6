// The helpers in the window, and how few actions they take. tests/edit/mechanisms_test.cpp plays what they build.
#include "check/check.h"
#include "edit/draw.h"
#include "edit/properties.h"
#include "level/actions.h"
#include "rig.h"
#include "ui/plan/plan_canvas.h"

#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QToolButton>

using namespace sw;
using namespace sw::test;

namespace {

/// With a gap from x = 256 to 320 between them, and the start in the west.
struct HelperRig : Rig {
    explicit HelperRig(int eastFloor = 0) {
        SectorLevel rooms = edit::draw({}, rectangle(0, 0, 256, 256), true).value();
        rooms = edit::draw(rooms, rectangle(320, 0, 576, 256), true).value();
        rooms = edit::changeSectors(rooms, std::array{rooms.sectorAt(Point::units(400, 100))},
                                    {.floor = eastFloor, .ceiling = eastFloor + 128})
                    .value();
        load(edit::placeThing(rooms, {.at = Point::units(64, 64)}).value());
        actionCount = 0;
    }

    const Linedef& lineAt(int x, int y) {
        const std::vector<LineId> lines = level().linesIn(Box::around(Point::units(x, y)));
        REQUIRE(lines.size() == 1);
        return level().lines()[lines.front()];
    }
    rules::Action actionAt(int x, int y) { return actionOf(level(), lineAt(x, y)); }

    /// But for the exit that the level lacks.
    void expectNoProblems() {
        for (const check::Problem& problem : check::findProblems(document().committed()))
            CHECK(problem.kind == "no-exit");
    }
};

} // namespace

TEST_CASE("helpers: a working lift takes two actions, and shows while it is dragged") {
    HelperRig rig(128);
    rig.keys("3");
    rig.press({256, 64});
    rig.hover({320, 192});
    Rig::waitFor([&] { return rig.document().shown().sectorLevel()->sectors().size() == 3; });
    CHECK(rig.level().sectors().size() == 2);
    rig.release({320, 192});
    CHECK(rig.actionCount <= 2);
    CHECK(rig.sector({288, 128}).floor == 128);
    CHECK(rig.actionAt(256, 128).effect == rules::Effect::Lift);
    CHECK(rig.actionAt(256, 128).tag == rig.sector({288, 128}).tag);
    CHECK(rig.actionAt(320, 128).byPlayer.cross);
    rig.expectNoProblems();
    rig.keys("Ctrl+Z");
    CHECK_FALSE(rig.sectorAt({288, 128}));
}

TEST_CASE("helpers: the first door of a new Doom map has the game's face and tracks, though no texture was chosen") {
    HelperRig rig;
    rig.onDialog(&QDialog::accept);
    rig.trigger("file.new-map");
    rig.window().plan().fit({Point::units(-64, -64), Point::units(640, 640)}, 1);
    rig.drag({0, 0}, {256, 256});
    rig.drag({320, 0}, {576, 256});
    rig.keys("1");
    rig.drag({256, 64}, {320, 192});
    CHECK(rig.level().sides()[rig.lineAt(288, 64).front].middle.text() == "doom:DOORTRAK");
    CHECK(rig.level().sides()[rig.lineAt(256, 128).front].upper.kind() == Material::Kind::Texture);
}

TEST_CASE("helpers: a locked door of a chosen colour, with its key, takes four actions") {
    HelperRig rig;
    rig.keys("2");
    rig.wheelOn(rig.widget("option.key"), {8, 8}, -1);
    rig.drag({256, 64}, {320, 192});
    rig.click({128, 192});
    CHECK(rig.actionCount == 4);
    CHECK(rig.level().profile().lockTitle(rig.actionAt(280, 128).lock) == "yellow key");
    CHECK(rig.level().things().size() == 2);
    rig.expectNoProblems();

    // A click locks it anew. That key is missing, and Esc leaves it so.
    rig.wheelOn(rig.widget("option.key"), {8, 8}, -1);
    rig.click({288, 128});
    CHECK(rig.level().profile().lockTitle(rig.actionAt(280, 128).lock) == "red key");
    CHECK(rig.workspace().tool().busy());
    rig.keys("Esc");
    CHECK_FALSE(rig.workspace().tool().busy());
    CHECK(rig.level().things().size() == 2);
}

TEST_CASE("helpers: a grate takes two actions, on a line or across a room") {
    HelperRig rig;
    rig.keys("4");
    rig.drag({256, 64}, {320, 192});
    CHECK(rig.sector({288, 128}).floor == 32);
    rig.actionCount = 0;
    rig.keys("5");
    rig.click({256, 128});
    CHECK(rig.actionCount == 2);
    rig.drag({448, 0}, {448, 256});
    for (const int x : {256, 448}) {
        const Linedef& line = rig.lineAt(x, 128);
        CHECK((line.flags & doom::kBlocking) != 0);
        CHECK(rig.level().sides()[line.front].middle.text() == "doom:MIDGRATE");
        CHECK(rig.level().sides()[line.back].middle.text() == "doom:MIDGRATE");
    }
    CHECK_FALSE(usesTextures(rig.level()));
}

TEST_CASE("helpers: a gradient over five sectors takes four actions at most, and to drag back takes one off") {
    Rig rig;
    Sketch sketch;
    for (int x = 0; x < 384; x += 64)
        sketch.sector({rectangle(x, 0, x + 64, 128)});
    rig.load(sketch.level());
    rig.actionCount = 0;
    rig.keys("9");
    rig.keys("Alt+O");
    rig.type("-16");
    rig.press({32, 64});
    rig.hover({352, 64});
    rig.hover({288, 64});
    rig.release({288, 64});
    CHECK(rig.actionCount <= 4);
    for (int index = 0; index < 5; ++index)
        CHECK(rig.sector({32.0 + 64 * index, 64}).light == 192 - 16 * index);
    CHECK(rig.sector({352, 64}).light == 192);
}

TEST_CASE("helpers: a switch is linked by pointing, a teleport by two clicks, and a secret by one") {
    HelperRig rig;
    rig.document().chosenMaterials.floor = Material::builtIn("wood");
    rig.keys("1");
    rig.drag({256, 64}, {320, 192});
    CHECK(rig.sector({288, 128}).floorMaterial == Material::builtIn("wood"));
    rig.keys("6");
    rig.drag({128, 256}, {288, 128});
    CHECK(rig.actionAt(128, 256).effect == rules::Effect::DoorOpen);
    CHECK(rig.actionAt(128, 256).tag == rig.sector({288, 128}).tag);

    rig.keys("7");
    rig.click({160, 30});
    rig.click({480, 160});
    CHECK(rig.actionAt(160, 64).tag == rig.sector({480, 160}).tag);
    CHECK(rig.actionAt(480, 128).tag == rig.sector({160, 30}).tag);

    rig.keys("8");
    rig.click({400, 64});
    CHECK(rig.sector({400, 64}).special == 9);
    rig.expectNoProblems();
    rig.click({400, 64});
    CHECK(rig.sector({400, 64}).special == 0);
}

TEST_CASE("helpers: they share a button, which shows the one last used, and a maze has neither it nor their menu") {
    Rig rig;
    auto& button = dynamic_cast<QToolButton&>(rig.widget("tools.helpers.button"));
    REQUIRE(button.menu());
    CHECK(button.menu()->actions().size() == 9);
    rig.keys("3");
    CHECK(button.isChecked());
    rig.keys("S");
    CHECK_FALSE(button.isChecked());
    rig.clickOn(button, {10, 10});
    CHECK(rig.workspace().tool().info().id == "lift");
    rig.trigger("file.new-maze");
    Rig::waitFor([&] { return !button.isVisible(); });
    CHECK_FALSE(button.menu()->menuAction()->isVisible());
}
