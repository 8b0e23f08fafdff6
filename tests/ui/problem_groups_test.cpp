// The groups of the Problems dock, and the warnings that are dismissed there.
#include "edit/remove.h"
#include "level/target.h"
#include "support/freedoom.h"
#include "support/scratch_folder.h"
#include "ui/problems/problems_panel.h"
#include "wad_rig.h"

#include <QTreeView>

using namespace sw;
using namespace sw::test;

namespace {

/// It has no exit. Its first thing is sound, the second is its start, and the rest are in the void.
SectorLevel roomWithStrays(int strays) {
    Sketch sketch;
    sketch.sector({rectangle(0, 0, 512, 512)}).thing(200, 200, 0, doom::kSoulSphere).thing(64, 64);
    for (int stray = 0; stray < strays; ++stray)
        sketch.thing(-400 - 8 * (stray % 100), 8 * (stray / 100), 0, doom::kSoulSphere);
    // So many things are past some of vanilla's limits.
    return must(withTold(sketch.level(), profile::Library::builtIn(), "doom2", "limit-removing"));
}

/// Shown, and up to date.
QTreeView& problemTree(Rig& rig) {
    const auto* panel = static_cast<ui::ProblemsPanel*>(rig.window().findChild<QWidget*>("problems"));
    Rig::waitFor([&] { return panel->checker().upToDate(); });
    auto* dock = rig.window().findChild<QWidget*>("dock.problems");
    dock->show();
    dock->raise();
    QCoreApplication::processEvents();
    return *rig.window().findChild<QTreeView*>("problems.list");
}

std::string groupTitles(Rig& rig) {
    const QAbstractItemModel& model = *problemTree(rig).model();
    QStringList titles;
    for (int row = 0; row < model.rowCount(); ++row)
        titles << model.index(row, 0).data().toString();
    return titles.join(", ").toStdString();
}

void clickProblemRow(Rig& rig, int group, std::optional<int> problem = {}) {
    QTreeView& tree = problemTree(rig);
    const QModelIndex groupRow = tree.model()->index(group, 0);
    const QModelIndex row = problem ? tree.model()->index(*problem, 0, groupRow) : groupRow;
    rig.clickOn(*tree.viewport(), tree.visualRect(row).center());
}

} // namespace

TEST_CASE("problems: groups have counts, errors come first, and F8 goes through closed groups") {
    Rig rig;
    rig.load(edit::deleteThings(roomWithStrays(3000), std::array{ThingId{1}}));
    CHECK(groupTitles(rig) == "No player start (1), Things in the void (3000), No exit (1)");
    QTreeView& tree = problemTree(rig);
    const QModelIndex strays = tree.model()->index(1, 0);
    CHECK_FALSE(tree.isExpanded(strays));
    rig.keys("F8");
    rig.keys("F8");
    CHECK(tree.isExpanded(strays));
    CHECK(rig.document().selection() == editor::Selection(ThingId{2}));
    rig.keys("F8");

    // What is chosen stays so when an edit elsewhere renumbers it.
    rig.document().commit("Delete", edit::deleteThings(rig.level(), std::array{ThingId{0}}));
    CHECK(problemTree(rig).currentIndex().row() == 1);
    for (int back = 0; back < 3; ++back)
        rig.keys("Shift+F8");
    CHECK(tree.currentIndex().data().toString().startsWith("There is no exit"));
}

TEST_CASE("problems: an error cannot be dismissed") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 512, 512)}).level());
    clickProblemRow(rig, 0, 0);
    CHECK_FALSE(rig.widget("problems.dismiss-button").isEnabled());
    rig.keys("Del");
    CHECK(groupTitles(rig) == "No player start (1), No exit (1)");
}

TEST_CASE("problems: a dismissed warning stays away through edits, a first save and a restart, and can come back") {
    Rig rig;
    rig.load(roomWithStrays(3));
    clickProblemRow(rig, 0, 1);
    rig.keys("Del");
    CHECK(rig.level().things().size() == 5);
    CHECK(groupTitles(rig) == "Things in the void (2), No exit (1)");
    rig.document().commit("Delete", edit::deleteThings(rig.level(), std::array{ThingId{0}}));
    CHECK(groupTitles(rig) == "Things in the void (2), No exit (1)");

    const QString file = rig.path("strays.level");
    rig.onFileDialog(file);
    rig.trigger("file.save");
    clickProblemRow(rig, 0);
    rig.clickOn(rig.widget("problems.dismiss-button"));
    CHECK(groupTitles(rig) == "No exit (1)");
    CHECK_FALSE(rig.document().modified());

    rig.restart();
    rig.window().start({file});
    CHECK(groupTitles(rig) == "No exit (1)");
    Records records = rig.level().records();
    records.things.add({Point::units(-900, 0), 0, doom::kSoulSphere});
    rig.document().commit("Place", rig.level().with(records));
    CHECK(groupTitles(rig) == "Things in the void (1), No exit (1)");

    rig.clickOn(rig.widget("problems.dismissed"), {8, 8});
    CHECK(groupTitles(rig) == "Things in the void (3)");
    clickProblemRow(rig, 0);
    rig.clickOn(rig.widget("problems.dismiss-button"));
    CHECK(groupTitles(rig) == "Things in the void (4), No exit (1)");
    CHECK_FALSE(QFileInfo::exists(file + ".dismissed"));
}

TEST_CASE("problems: a WAD's maps each have their dismissed warnings, which leave it as it is and follow Save As") {
    WadRig rig;
    const std::string bytes = contentOf(rig.folder / "mine.wad");
    REQUIRE(groupTitles(rig) == "No exit (1)");
    clickProblemRow(rig, 0, 0);
    rig.keys("Del");
    CHECK(groupTitles(rig).empty());
    CHECK(contentOf(rig.folder / "mine.wad") == bytes);
    CHECK_THAT(contentOf(rig.folder / "mine.wad.dismissed"), mentions(R"({"map": "MAP01", "kind": "no-exit"})"));

    rig.switchToSecond();
    rig.onFileDialog(QString::fromStdString(rig.folder / "other.wad"));
    rig.trigger("file.save-as");
    CHECK(contentOf(rig.folder / "other.wad.dismissed") == contentOf(rig.folder / "mine.wad.dismissed"));
}
