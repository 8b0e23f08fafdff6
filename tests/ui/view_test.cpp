#include "rig.h"

#include <QTest>

using namespace sw;
using namespace sw::test;

namespace {

SectorLevel roomWithStep() {
    return Sketch()
        .sector({rectangle(0, 0, 128, 256)})
        .sector({rectangle(128, 0, 256, 256)}, 16, 96)
        .thing(64, 128)
        .level();
}

} // namespace

TEST_CASE("the first start shows a sample, with the view already drawing") {
    Rig rig;
    rig.window().start({});
    CHECK(rig.workspace().documents().size() == 1);
    CHECK(rig.level().sectors().size() > 10);
    const raster::Frame frame = rig.frame();
    CHECK(std::ranges::count(frame.pixels(), raster::toPixel(render::kBackground)) == 0);
}

TEST_CASE("the window shows the software frame the right way round") {
    Rig rig;
    rig.window().start({});
    const raster::Frame frame = rig.frame();
    const QImage shown = rig.window().view().grab().toImage();
    REQUIRE(shown.size() == QSize(frame.width(), frame.height()));
    for (int x = 3; x < frame.width() / 2 - 10; x += 7)
        for (int y = 3; y < frame.height() - 50; y += 7)
            REQUIRE(shown.pixel(x, y) == frame.at(x, y));
}

TEST_CASE("the camera follows the floor up a step, and keeps its height beyond the wall") {
    Rig rig;
    rig.load(roomWithStep());
    rig.clickOn(rig.window().view());
    const editor::EditingCamera& camera = rig.document().camera();
    rig.holdKey(Qt::Key_W, [&] { return camera.position.x > 130; });
    Rig::waitFor([&] { return !rig.window().view().clockRuns(); });
    CHECK(camera.z == 16);
    CHECK_THAT(rig.window().view().hud().facts().toStdString(), mentions("Sector 1 · floor 16 · ceiling 96"));

    rig.holdKey(Qt::Key_Up, [&] { return camera.position.x > 260; });
    CHECK(camera.z == 16);
    rig.keys("G");
    CHECK_THAT(rig.window().view().hud().facts().toStdString(), mentions("Outside the level · flying"));
    rig.holdKey(Qt::Key_PageUp, [&] { return camera.z > 20; });
    rig.holdKey(Qt::Key_S, [&] { return camera.position.x < 250; });
    rig.holdKey(Qt::Key_A, [&] { return camera.position.y > 140; });
    rig.holdKey(Qt::Key_Left, [&] { return camera.angle > 10; });
    rig.keys("Esc");
    CHECK(rig.window().plan().hasFocus());
}

TEST_CASE("dragging with the right button looks around") {
    Rig rig;
    rig.load(roomWithStep());
    rig.dragOn(rig.window().view(), {200, 100}, {120, 100}, Qt::RightButton);
    CHECK(rig.document().camera().angle == 20);
}

TEST_CASE("the slow mode builds the frame up from nothing to the whole") {
    Rig rig;
    rig.load(roomWithStep());
    const raster::Frame whole = rig.frame();
    const ui::ViewPanel& view = rig.window().view();
    rig.keys("Q");
    rig.keys("Tab");
    Rig::waitFor([&] { return view.hud().progress.has_value(); });
    CHECK(view.frame() != whole);
    Rig::waitFor([&] { return view.frame() == whole; });
    rig.keys("Tab");
    Rig::waitFor([&] { return !view.hud().progress; });
}

TEST_CASE("the view draws nothing while nothing changes") {
    Rig rig;
    rig.load(roomWithStep());
    const std::size_t drawn = rig.window().view().framesDrawn();
    rig.hover({500, 500});
    QTest::qWait(100);
    CHECK(rig.window().view().framesDrawn() == drawn);
}
