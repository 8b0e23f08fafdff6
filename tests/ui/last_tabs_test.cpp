#include "project_rig.h"
#include "safety_rig.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("the editor starts again with the last tabs, the active one and their cameras") {
    SafetyRig rig;
    rig.writeLevel("a.level", 77);
    rig.writeWad("b.wad", 88, "notes");
    rig.writeLevel("gone.level", 99);
    rig.open(rig.path("a.level"));
    rig.document().placeCamera({200, 100}, 135);
    rig.wheelOn(rig.window().plan(), {40, 50}, 2);
    const editor::PlanPlace place = *rig.document().planPlace;
    rig.onDialog([&](QDialog&) {
        rig.keys("Down");
        rig.keys("Return");
    });
    rig.window().start({rig.path("b.wad")});
    REQUIRE(rig.light() == 88);
    rig.open(rig.path("gone.level"));
    rig.keys("Ctrl+Shift+N");
    rig.workspace().activate(*rig.workspace().documents()[1]);

    QFile::remove(rig.path("gone.level"));
    rig.restart();
    rig.window().start({});
    REQUIRE(rig.workspace().documents().size() == 2);
    CHECK(rig.document().origin().title == "MAP02 · b.wad");
    CHECK(rig.light() == 88);
    CHECK_FALSE(rig.window().findChild<QWidget*>("welcome")->isVisible());
    Rig::waitFor([&] { return !rig.notice().empty(); });
    CHECK_THAT(rig.notice(), mentions("gone.level"));

    rig.keys("Ctrl+Tab");
    rig.frame();
    CHECK(rig.light() == 77);
    CHECK(rig.document().camera().position == Vec2{200, 100});
    CHECK(rig.document().camera().angle == 135);
    CHECK(rig.document().planPlace->x == place.x);
    CHECK(rig.document().planPlace->scale == place.scale);
}

TEST_CASE("the last project is open again, and gives its levels their resources") {
    ProjectRig rig;
    rig.put("art/textures/MOONWALL.png", pictureFile(kPureGreen));
    rig.putLevel("hall.level", {hallOf("MOONWALL")});
    rig.openProject(R"("resources": ["art"], "levels": [{"file": "hall.level"}])");
    rig.restart();
    rig.window().start({});
    CHECK(rig.levels().count() == 1);
    rig.waitForWall(kPureGreen);
}

TEST_CASE("with no tabs to reopen, a sample shows under the ways to begin") {
    SafetyRig rig;
    rig.restart();
    rig.window().start({});
    CHECK(rig.document().origin().title == "showcase");
    const QWidget& bar = rig.widget("welcome");

    rig.clickOn(rig.widget("welcome.file.new-maze"));
    CHECK(rig.document().isMaze());
    CHECK_FALSE(bar.isVisible());

    rig.keys("Ctrl+W");
    rig.onDialog(&QDialog::accept);
    rig.clickOn(rig.widget("welcome.file.new-map"));
    CHECK(rig.level().lines().empty());
    CHECK(rig.level().dialect().target.gameTold);

    rig.keys("Ctrl+W");
    rig.writeLevel("a.level", 77);
    rig.onFileDialog(rig.path("a.level"));
    rig.clickOn(rig.widget("welcome.file.open"));
    CHECK(rig.light() == 77);

    rig.keys("Ctrl+W");
    rig.clickOn(rig.widget("welcome.close"));
    CHECK_FALSE(bar.isVisible());
}
