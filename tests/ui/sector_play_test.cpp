// Playing a sector level in the window.
#include "play_rig.h"
#include "support/freedoom.h"
#include "ui/playtest/play_words.h"
#include "window_parts.h"

#include <QDialog>

using namespace sw;
using namespace sw::test;

namespace {

using Pace = editor::SectorPlay::Pace;

SectorLevel withThing(const SectorLevel& level, int x, int y, int type, std::uint16_t skills = doom::kAllSkills) {
    Records records = level.records();
    Thing thing = level.things()[level.playerStart()];
    thing.at = Point::units(x, y);
    thing.type = static_cast<std::uint16_t>(type);
    thing.flags = skills;
    records.things.add(thing);
    return level.with(std::move(records));
}

std::string shownNotes(PlayRig& rig) {
    return ui::notesOf(rig.run().game()).join('\n').toStdString();
}

} // namespace

TEST_CASE("Play: a level is played through its door to its exit, and the document is as it was") {
    PlayRig rig(doorAndExit());
    const raster::Frame before = rig.frame();
    const editor::EditingCamera camera = rig.document().camera();
    rig.keys("F9");
    CHECK(rig.view().hasFocus());
    CHECK(rig.hasMouse());
    rig.playToExit();
    CHECK_THAT(ui::endingOf(rig.run().game()).toStdString(), mentions("Exit reached in 0:"));
    CHECK(rig.frame() != before);
    CHECK_FALSE(rig.hasMouse());
    CHECK_FALSE(rig.play().clockRuns());

    rig.keys("Return");
    CHECK(rig.play().controlled());
    CHECK(rig.player().position == Vec2{200, 64});
    rig.keys("Esc");
    CHECK(rig.play().run());
    CHECK_FALSE(rig.hasMouse());
    CHECK_FALSE(rig.play().clockRuns());
    rig.keys("Esc");
    CHECK_FALSE(rig.play().run());
    CHECK(rig.frame() == before);
    CHECK(rig.document().camera() == camera);
    CHECK(rig.document().history().steps().size() == 1);
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("Play: the view turns by just what the mouse asks, and the game by what a demo can hold") {
    PlayRig rig(doorLevel());
    rig.keys("F9");
    for (const int degrees : {3, 6}) {
        QCursor::setPos(QCursor::pos() - QPoint(20, 0));
        Rig::waitFor([&] { return std::abs(rig.player().angle - static_cast<float>(degrees)) < 0.01F; });
    }
    rig.keys(".");
    int turned = 0;
    for (const world::Command& command : rig.run().commands()) {
        CHECK(command.turn % world::kDemoTurn == 0);
        turned += command.turn;
    }
    CHECK(turned == 4 * world::kDemoTurn);
}

TEST_CASE("Play: a tap counts, Ctrl+W fires and walks, and losing the keys pauses") {
    PlayRig rig(doorLevel());
    rig.keys("F9");
    const auto played = [&](const auto& what) { return std::ranges::any_of(rig.run().commands(), what); };
    rig.keys("Ctrl+W");
    Rig::waitFor(
        [&] { return played([](const world::Command& each) { return each.forward == world::kWalkForward; }); });
    CHECK(played(&world::Command::fire));
    rig.keys("Space");
    Rig::waitFor([&] { return played(&world::Command::use); });
    CHECK(rig.play().controlled());

    // As when an exit is crossed with both keys down.
    QTest::keyPress(rig.window().windowHandle(), Qt::Key_Control);
    rig.play().setPaused(true);
    rig.keys("Ctrl+W");
    REQUIRE(rig.play().controlled());

    rig.keys("F6");
    CHECK(rig.play().pace() == Pace::Paused);
    CHECK_FALSE(rig.hasMouse());
    rig.keys("Q");
    rig.keys("W");
    CHECK(rig.hasMouse());
}

TEST_CASE("Play: the timeline goes back, watching keeps what lies ahead, and playing on forgets it") {
    PlayRig rig(doorAndExit());
    rig.keys("F9");
    rig.playToExit();
    const int length = rig.run().length();
    rig.keys(",");
    CHECK(rig.run().tic() == length - 1);
    CHECK(rig.play().undecided());
    rig.keys("Space");
    Rig::waitFor([&] { return !rig.play().undecided(); });
    CHECK(rig.run().length() == length);

    QWidget& slider = rig.widget("timeline.slider");
    rig.clickOn(slider);
    CHECK(std::abs(rig.run().tic() - length / 2) <= length / 10);
    rig.dragOn(slider, slider.rect().center(), {1, slider.height() / 2});
    CHECK(rig.run().tic() == 0);
    CHECK(rig.shownSector(kDoorSector).ceiling == 0);
    rig.keys(".");
    CHECK(rig.run().length() == length);
    rig.keys("Return");
    Rig::waitFor([&] { return rig.run().tic() > 1; });
    CHECK(rig.run().length() == rig.run().tic());
}

TEST_CASE("Play: the view picks in the level as it has moved, and play goes on through an edit and its undo") {
    PlayRig rig(doorAndExit());
    rig.keys("F9");
    rig.openDoor();
    const float opened = rig.shownSector(kDoorSector).ceiling;
    const int tic = rig.run().tic();
    constexpr SectorId kFarRoom{3};
    rig.frame();
    rig.wheelOn(rig.view(), rig.view().rect().center(), 1, Qt::ControlModifier);
    rig.frame();
    CHECK(rig.shownSector(kFarRoom).light == 200);
    CHECK(rig.shownSector(kDoorSector).ceiling == opened);
    rig.keys("Ctrl+Z");
    rig.frame();
    CHECK(rig.shownSector(kFarRoom).light == 192);

    rig.keys("Space");
    rig.click({600, 600});
    REQUIRE(rig.window().plan().hasFocus());
    Rig::waitFor([&] { return rig.run().tic() > tic + 1; });
    rig.keys("Ctrl+N");
    CHECK_FALSE(rig.play().latestRun());
    CHECK_FALSE(rig.play().clockRuns());
}

TEST_CASE("Play: a level without a start says so, and plays from the camera") {
    PlayRig rig(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    rig.keys("F9");
    CHECK_FALSE(rig.play().run());
    CHECK_THAT(rig.notice(), mentions("start"));
    rig.document().placeCamera({100, 60}, 90);
    for (const char* key : {"F10", "Shift+F9"}) {
        rig.keys(key);
        CHECK(rig.player().position == Vec2{100, 60});
        CHECK(rig.player().angle == 90);
        rig.stepHolding(Qt::Key_W, [&] { return rig.player().position.y > 70; });
    }
}

TEST_CASE("Play: notes tell of a lock and of its key, which is there on the chosen skill") {
    constexpr int kDoorForBlue = 26;
    constexpr int kCardOfBlue = 5;
    constexpr std::uint16_t kHardOnly = 4;
    PlayRig rig;
    rig.trigger("play.skill-4");
    rig.restart();
    rig.load(withThing(doorLevel(kDoorForBlue), 120, 64, kCardOfBlue, kHardOnly));
    rig.keys("F9");
    rig.stepHolding(Qt::Key_E, [&] { return !shownNotes(rig).empty(); });
    CHECK_THAT(shownNotes(rig), mentions("Needs: blue key"));
    rig.stepHolding(Qt::Key_S, [&] { return rig.run().game().status().keys != 0; });
    CHECK_THAT(shownNotes(rig), mentions("Picked up: Blue"));
    rig.stepUntil([&] { return shownNotes(rig).empty(); });
}

TEST_CASE("Play: after a death the clock stops, and Backspace goes back to before it") {
    constexpr int kWorstSlime = 16;
    Records records = doorLevel().records();
    records.sectors.modify(SectorId{1}).special = kWorstSlime;
    PlayRig rig{SectorLevel(records)};
    rig.keys("F9");
    rig.stepUntil([&] { return !rig.play().canGoOn(); });
    CHECK(ui::endingOf(rig.run().game()) == "You died");
    rig.keys("Space");
    CHECK_FALSE(rig.play().clockRuns());
    rig.keys("Backspace");
    CHECK(rig.run().game().status().health > 20);
}

TEST_CASE("Play: Kill Bosses lowers their floor, in a map that has them") {
    constexpr int kMancubus = 67;
    Records records = withThing(doorLevel(), 400, 64, kMancubus).records();
    records.sectors.modify(SectorId{0}).tag = 666;
    records.sectors.modify(SectorId{0}).floor = 32;
    PlayRig rig;
    rig.workspace().open({SectorLevel(records), "MAP01"}, {});
    rig.keys("F9");
    Rig::waitFor([&] { return rig.play().controlled(); });
    CHECK_FALSE(rig.window().registry()["play.kill-bosses"].isEnabled());

    rig.workspace().open({SectorLevel(records), "MAP07"}, {});
    CHECK_FALSE(rig.hasMouse());
    rig.keys("F9");
    Rig::waitFor([&] { return rig.play().controlled(); });
    rig.keys("K");
    rig.stepUntil([&] { return rig.shownSector({0}).floor == 0; });
}

TEST_CASE("Play: the view fills the window without a pause, and goes back when the plan is wanted") {
    PlayRig rig(doorLevel());
    const QSize docked = rig.view().size();
    rig.keys("F9");
    rig.keys("F11");
    Rig::waitFor([&] { return rig.view().frame().width() == rig.window().width(); });
    CHECK(rig.play().controlled());
    CHECK(rig.hasMouse());
    for (int press = 0; press < 3; ++press)
        rig.keys("Esc");
    CHECK(rig.window().plan().hasFocus());
    Rig::waitFor([&] { return rig.view().size() == docked; });
    CHECK(dock(rig.window(), "view").widget() == &rig.view());

    // The window also closes while it is filled.
    rig.keys("F11");
}

TEST_CASE("Animate: lights move while editing, and no clock runs when that is off or unseen") {
    constexpr int kGlow = 8;
    Records records = doorLevel().records();
    records.sectors.modify(SectorId{1}).special = kGlow;
    records.sectors.modify(SectorId{0}).light = 0;
    PlayRig rig{SectorLevel(records)};
    const raster::Frame still = rig.frame();
    CHECK_FALSE(rig.play().clockRuns());
    rig.trigger("view.animate");
    Rig::waitFor([&] { return rig.shownSector({1}).light < 160 && rig.view().frame() != still; });

    // The pointer picks in each scene that comes, and the first of a new tab has no sectors.
    rig.hoverOn(rig.view());
    rig.workspace().create(SectorLevel(records));
    Rig::waitFor([&] { return rig.document().sceneUpToDate() && rig.view().hud().pointed; });
    rig.hoverOn(rig.window().plan(), {2, 2});

    rig.trigger("dock.view");
    Rig::waitFor([&] { return !rig.play().clockRuns(); });
    rig.trigger("dock.view");
    Rig::waitFor([&] { return rig.play().clockRuns(); });
    rig.trigger("view.animate");
    CHECK_FALSE(rig.play().clockRuns());
    CHECK(rig.frame() == still);
}

TEST_CASE("Try Line: one key opens the selected door, an edit runs that anew, and Esc ends it") {
    constexpr int kFastDoorThatStays = 118;
    PlayRig rig(doorLevel(kFastDoorThatStays));
    const raster::Frame shut = rig.frame();
    rig.keys("U");
    CHECK_THAT(rig.notice(), mentions("Select one line"));
    rig.keys("L");
    rig.click({256, 30});
    rig.keys("U");
    Rig::waitFor([&] { return rig.shownSector(kDoorSector).ceiling == 92; });
    CHECK_FALSE(rig.document().modified());

    Records records = rig.level().records();
    records.sectors.modify(SectorId{3}).ceiling = 64;
    rig.document().commit("Lower ceiling", rig.level().with(std::move(records)));
    Rig::waitFor([&] { return !rig.play().clockRuns(); });
    rig.frame();
    CHECK(rig.shownSector(kDoorSector).ceiling == 60);

    rig.keys("Esc");
    CHECK_FALSE(rig.play().trial());
    CHECK(rig.document().selection().size() == 1);
    rig.keys("Ctrl+Z");
    rig.document().select({});
    rig.hover({600, 600});
    CHECK(rig.frame() == shut);
}

TEST_CASE("picture of a run", "[.picture]") {
    PlayRig rig;
    rig.window().resize(1500, 900);
    rig.onDialog(&QDialog::accept);
    rig.window().start({QString::fromStdString(freedoomPath(2))});
    Rig::waitFor([&] { return rig.document().built().scene.resources() != nullptr; });
    rig.frame();
    rig.keys("F9");
    const auto holdFor = [&](Qt::Key key, int tics) {
        rig.stepHolding(key, [&, end = rig.run().tic() + tics] { return rig.run().tic() >= end; });
    };
    holdFor(Qt::Key_W, 75);
    holdFor(Qt::Key_E, 20);
    holdFor(Qt::Key_S, 15);
    rig.photograph("playtest");
}
