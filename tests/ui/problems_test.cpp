#include "rig.h"
#include "ui/problems/problems_panel.h"

#include <QTreeView>

using namespace sw;
using namespace sw::test;

namespace {

const editor::Checker& checkerOf(Rig& rig) {
    return static_cast<ui::ProblemsPanel*>(rig.window().findChild<QWidget*>("problems"))->checker();
}

/// Once the checks have caught up.
std::string title(Rig& rig) {
    Rig::waitFor([&] { return checkerOf(rig).upToDate(); });
    return rig.window().findChild<QWidget*>("dock.problems")->windowTitle().toStdString();
}

SectorLevel roomWithStuckImp() {
    Records records = Sketch().sector({rectangle(0, 0, 512, 512)}).thing(64, 64).thing(508, 400, 0, 3001).records();
    records.lines.modify({0}).special = 11;
    return SectorLevel(records);
}

} // namespace

TEST_CASE("problems: a click zooms to one and selects it, and its fix is one undo step") {
    Rig rig;
    const SectorLevel broken = roomWithStuckImp();
    rig.load(broken);
    REQUIRE(title(rig) == "Problems (1)");
    rig.window().findChild<QWidget*>("dock.problems")->raise();
    auto& list = static_cast<QTreeView&>(rig.widget("problems.list"));
    const QModelIndex group = list.model()->index(0, 0);
    CHECK(group.data() == "Stuck things (1)");
    rig.clickOn(*list.viewport(), list.visualRect(list.model()->index(0, 0, group)).center());
    CHECK(rig.document().selection() == editor::Selection(ThingId{1}));
    CHECK(rig.document().planPlace->x == 508);
    CHECK(rig.document().planPlace->y == 400);

    rig.clickOn(rig.widget("problems.button"));
    CHECK(title(rig) == "Problems");
    CHECK(rig.widget("problems.empty").isVisible());
    rig.trigger("edit.undo");
    CHECK(rig.level() == broken);
    CHECK(title(rig) == "Problems (1)");
}

TEST_CASE("problems: keys step to one and fix it, and previews are not checked") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 512, 512)}).level());
    REQUIRE(title(rig) == "Problems (2)");
    rig.document().preview(roomWithStuckImp());
    CHECK(title(rig) == "Problems (2)");
    rig.document().endPreview();
    rig.keys("F8");
    rig.keys("Ctrl+.");
    CHECK(rig.level().playerStart());
    CHECK(title(rig) == "Problems (1)");
}

TEST_CASE("problems: the list follows the active document, which may be a maze") {
    Rig rig;
    rig.load(roomWithStuckImp());
    rig.load(Maze::walled());
    CHECK(title(rig) == "Problems (2)");
    CHECK(checkerOf(rig).problems().back().kind == "no-pellet");
}
