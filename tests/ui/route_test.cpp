// The solver in the window: its verdict, the Route dock, and the route on the plan and in the view.
#include "document/route_finder.h"
#include "document/sector_play.h"
#include "playtest/demo.h"
#include "rig.h"
#include "support/freedoom.h"
#include "support/route_levels.h"
#include "support/scratch_folder.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QTest>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

namespace {

class RouteRig : public Rig {
public:
    explicit RouteRig(const Level::Content& content) {
        load(content);
        keys("Ctrl+Shift+R");
    }

    editor::RouteFinder& finder() { return *window().findChild<editor::RouteFinder*>(); }
    std::string textOf(const QString& label) { return window().findChild<QLabel*>(label)->text().toStdString(); }
    /// Once the solver is done.
    std::string verdict() {
        waitFor([&] { return finder().current() != nullptr; });
        return textOf("route.verdict");
    }
    QTreeWidget& steps() { return static_cast<QTreeWidget&>(widget("route.list")); }
    void clickRow(QTreeWidgetItem* row) { clickOn(*steps().viewport(), steps().visualItemRect(row).center()); }
    QString problemsTitle() { return window().findChild<QWidget*>("dock.problems")->windowTitle(); }
    const playtest::Run& watchToEnd() {
        clickOn(widget("route.watch-button"));
        editor::SectorPlay& play = workspace().sectorPlay();
        waitFor([&] { return play.watching(); });
        play.seek(play.run()->length());
        return *play.run();
    }
    int pixelsOnPlan(const QColor& colour) {
        const QImage plan = window().plan().grab().toImage();
        int count = 0;
        for (int y = 0; y < plan.height(); ++y)
            for (int x = 0; x < plan.width(); ++x)
                count += plan.pixel(x, y) == colour.rgb() ? 1 : 0;
        return count;
    }
};

} // namespace

TEST_CASE(
    "route: the dock lists the steps, a click goes to one, and the plan shows the line while the dock is in front") {
    RouteRig rig(keyedCorridor());
    CHECK_THAT(rig.verdict(), mentions("Can be finished on skill 3"));
    CHECK(rig.textOf("problems.verdict") == rig.verdict());
    CHECK_THAT(rig.textOf("route.findings"), mentions("Keys: blue keycard"));
    const int withRoute = rig.pixelsOnPlan(ui::theme().accent);
    rig.trigger("dock.inspector");
    CHECK(rig.pixelsOnPlan(ui::theme().accent) + 200 < withRoute);
    rig.trigger("route.on-plan");
    CHECK(rig.pixelsOnPlan(ui::theme().accent) == withRoute);

    rig.keys("Ctrl+Shift+R");
    QTreeWidgetItem* key = rig.steps().topLevelItem(0)->child(1);
    CHECK_THAT(key->text(0).toStdString(), mentions("2. Pick up the blue keycard"));
    rig.clickRow(key);
    CHECK(rig.document().selection() == editor::Selection(ThingId{1}));
    CHECK(rig.document().planPlace->x < 100);
}

TEST_CASE("route: Watch plays it to the exit, and Save as Demo writes the same run") {
    RouteRig rig(keyedCorridor());
    rig.verdict();
    const playtest::Run& run = rig.watchToEnd();
    CHECK(run.game().status().ending == playtest::Ending::Exit);

    rig.onFileDialog(rig.path("route.lmp"));
    rig.clickOn(rig.widget("route.save-button"));
    const auto demo =
        must(playtest::openDemo(contentOf(rig.path("route.lmp").toStdString()), run.game().scene(), "MAP01"));
    CHECK(std::ranges::equal(demo.run.commands(), run.commands()));
}

TEST_CASE("route: an edit that blocks the exit changes the verdict and adds a problem, and its place is a click away") {
    RouteRig rig(plainCorridor());
    CHECK_THAT(rig.verdict(), mentions("Can be finished"));
    rig.trigger("dock.inspector");
    rig.trigger("tool.sector");
    rig.click({264, 64});
    rig.enter("sector.floor", "40");
    CHECK_THAT(rig.textOf("problems.verdict"), mentions("Looking for a route"));
    CHECK_THAT(rig.verdict(), mentions("Cannot be finished on any skill") && mentions("a step of 40"));
    Rig::waitFor([&] { return rig.problemsTitle() == "Problems (1)"; });

    rig.keys("Ctrl+Shift+R");
    CHECK_FALSE(rig.widget("route.save-button").isEnabled());
    rig.clickRow(rig.steps().topLevelItem(0)->child(0));
    CHECK(std::abs(rig.document().planPlace->x - 256) < 32);

    rig.trigger("edit.undo");
    CHECK_THAT(rig.verdict(), mentions("Can be finished"));
    Rig::waitFor([&] { return rig.problemsTitle() == "Problems"; });
}

TEST_CASE("route: the way into a soft lock can be chosen and watched") {
    RouteRig rig(softLockedCorridor());
    rig.verdict();
    QTreeWidgetItem* lock = rig.steps().topLevelItem(0);
    CHECK_THAT(lock->text(0).toStdString(), mentions("No exit is left once"));
    const int before = rig.pixelsOnPlan(ui::theme().warning);
    rig.clickRow(lock);
    CHECK(rig.pixelsOnPlan(ui::theme().warning) > before + 100);
    const playtest::Game& game = rig.watchToEnd().game();
    CHECK(game.status().ending == playtest::Ending::None);
    CHECK(game.state().heights(kDoorSector.value).ceiling == 0);
}

TEST_CASE("route: the solver can be stopped and started again, and solves for the skill that is chosen") {
    RouteRig rig(keyedCorridor(40, 0x03));
    CHECK_THAT(rig.verdict(), mentions("but not on skills 4 and 5"));
    QWidget& skill = rig.widget("route.skill");
    skill.setFocus();
    QTest::keyClick(&skill, Qt::Key_Down);
    CHECK(rig.workspace().settings().skill == 4);
    // At once, before any event that would let the solver answer.
    QTest::mouseClick(rig.window().findChild<QWidget*>("route.verdict.button"), Qt::LeftButton);
    CHECK_THAT(rig.textOf("problems.verdict"), mentions("stopped, so no finish is proved"));
    CHECK(rig.steps().topLevelItemCount() == 0);
    rig.clickOn(rig.widget("route.verdict.button"));
    CHECK_THAT(rig.verdict(), mentions("Cannot be finished on skills 4 and 5"));
}

TEST_CASE("route: a maze shows nothing of it, and the Board dock has its own verdict for a sector level") {
    RouteRig rig(keyedCorridor());
    editor::Document& sectors = rig.document();
    rig.trigger("dock.board");
    Rig::waitFor([&] { return rig.textOf("board.verdict") == "Can be finished on the board."; });

    rig.trigger("file.new-maze");
    REQUIRE(rig.document().isMaze());
    rig.window().findChild<QWidget*>("dock.problems")->raise();
    for (const char* name : {"dock.route", "problems.verdict", "board.verdict"})
        CHECK_FALSE(rig.window().findChild<QWidget*>(name)->isVisible());
    CHECK_FALSE(rig.window().registry()["route.watch"].isVisible());
    rig.workspace().activate(sectors);
    CHECK_FALSE(rig.window().findChild<QWidget*>("dock.route")->isHidden());
}

TEST_CASE("picture of a route", "[.picture]") {
    RouteRig rig{SectorLevel()};
    rig.window().resize(1500, 900);
    rig.onDialog(&QDialog::accept);
    rig.window().start({QString::fromStdString(freedoomPath(1))});
    Rig::waitFor([&] { return rig.document().built().scene.resources() != nullptr; });
    rig.verdict();
    rig.steps().setCurrentItem(rig.steps().topLevelItem(0)->child(1));
    rig.frame();
    rig.photograph("route");
}
