#include "document/limit_watch.h"
#include "formats/output.h"
#include "rig.h"
#include "support/busy_hall.h"
#include "support/door_level.h"

#include <QAbstractButton>
#include <QLabel>

using namespace sw;
using namespace sw::test;

namespace {

editor::LimitWatch& settledWatchOf(Rig& rig) {
    editor::LimitWatch& watch = *rig.window().findChild<editor::LimitWatch*>();
    Rig::waitFor([&] { return watch.upToDate(); });
    return watch;
}

bool showsOverflowAt(Rig& rig, At at) {
    const QColor colour = rig.window().plan().grab().toImage().pixelColor(rig.pixel(at));
    return colour.red() > 200 && colour.blue() > 200 && colour.green() < 100;
}

} // namespace

TEST_CASE("limits: the status bar counts the camera's view for vanilla, and other ports are counted on request") {
    Rig rig;
    rig.load(forPort(busyHall(10), "vanilla"));
    rig.document().placeCamera({32, 32}, 45);
    const int visplanes = settledWatchOf(rig).atCamera()->visplanes;
    CHECK(visplanes > 128);
    auto& figure = dynamic_cast<QAbstractButton&>(rig.widget("limits.figure"));
    CHECK(figure.text() == QString("Visplanes ~%1 / 128").arg(visplanes));
    rig.document().placeCamera({-544, 32}, 180);
    CHECK(figure.text() == "Visplanes ~2 / 128");

    rig.load(forPort(busyHall(10), "boom"));
    CHECK(!settledWatchOf(rig).atCamera());
    CHECK(!figure.isVisible());
    rig.keys("Ctrl+L");
    settledWatchOf(rig);
    const QString counts = rig.widget("limits.counts").accessibleDescription();
    CHECK(counts.contains("Visplanes 2 / 128"));
    CHECK(counts.contains("Nodes as exported"));
}

TEST_CASE("limits: a click on the heat map looks at the worst view there, and the colours follow an edit") {
    Rig rig;
    rig.load(forPort(busyHall(10), "vanilla"));
    rig.keys("S");
    rig.keys("Ctrl+Shift+L");
    editor::LimitWatch& watch = settledWatchOf(rig);
    CHECK(showsOverflowAt(rig, {600, 40}));
    CHECK(!showsOverflowAt(rig, {296, 296}));

    rig.click({602, 42});
    CHECK(rig.document().camera().position == Vec2{600, 40});
    CHECK(rig.document().camera().angle == 135);
    const int clicked = watch.atCamera()->visplanes;
    CHECK(rig.widget("limits.legend").accessibleDescription() == QString("%1 of 128").arg(clicked));
    rig.clickOn(rig.widget("limits.go"));
    const int worst = watch.atCamera()->visplanes;
    CHECK(worst >= clicked);
    CHECK(dynamic_cast<QLabel&>(rig.widget("limits.state")).text() ==
          QString("Nodes as exported · worst %1").arg(worst));
    const Vec2 first = rig.document().camera().position;
    rig.clickOn(rig.widget("limits.go"));
    CHECK(rig.document().camera().position != first);

    rig.document().resetCamera();
    rig.trigger("edit.select-all");
    rig.enter("sector.light", "160");
    rig.document().select({});
    settledWatchOf(rig);
    CHECK(!showsOverflowAt(rig, {600, 40}));
    rig.trigger("edit.undo");
    settledWatchOf(rig);
    CHECK(showsOverflowAt(rig, {600, 40}));
    rig.widget("limits.resource").setFocus();
    rig.keys("Down");
    CHECK(!showsOverflowAt(rig, {600, 40}));

    rig.clickOn(rig.widget("limits.hide"));
    CHECK(!watch.heatMap());
    const editor::EditingCamera before = rig.document().camera();
    rig.click({602, 42});
    CHECK(rig.document().camera() == before);
}

TEST_CASE("limits: with doors open, the camera's view goes on through them") {
    Rig rig;
    rig.load(doorLevel());
    rig.keys("Ctrl+Shift+L");
    const int shut = settledWatchOf(rig).atCamera()->drawsegs;
    rig.clickOn(rig.widget("limits.doors-box"), {8, 8});
    CHECK(settledWatchOf(rig).atCamera()->drawsegs > shut);
}

TEST_CASE("the picture of the heat map in the manual", "[.picture]") {
    Rig rig;
    rig.window().resize(1500, 900);
    const formats::LevelFile& game = freedoomFile(2);
    const std::array levels{formats::OutputLevel{must(game.load(must(game.find("MAP15"))))}};
    must(formats::writeLevels(levels, rig.path("map15.wad").toStdString()));
    rig.window().start({rig.path("map15.wad")});
    Rig::waitFor([&] { return rig.document().built().scene.resources() != nullptr; });
    rig.window().plan().setFocus();
    for (const char* keys : {"S", "Home", "Ctrl+L", "Ctrl+Shift+L"})
        rig.keys(keys);
    settledWatchOf(rig);
    rig.trigger("limits.worst");
    rig.photograph("limits");
}
