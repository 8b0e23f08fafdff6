// The tools of the Shapes group, mirrors and prefabs, each as a gesture in the window.
#include "document/prefab_library.h"
#include "rig.h"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>

using namespace sw;
using namespace sw::test;

namespace {

struct Shaping : Rig {
    /// A low room in the south-west, and a high one in the north-east.
    Shaping() {
        load(Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(384, 384, 640, 640)}, 96, 224).level());
    }
    const SectorLevel& previewed() { return *document().shown().sectorLevel(); }
    std::size_t undoSteps() { return document().history().position(); }

    /// Presses at the first place, and is still holding at the last.
    void pullThrough(std::initializer_list<At> places) {
        press(*places.begin());
        for (const At place : places)
            hover(place);
    }

    QListWidget& prefabList() { return dynamic_cast<QListWidget&>(widget("prefabs.list")); }
    void choosePrefab(const QString& title) {
        QListWidget& list = prefabList();
        waitFor([&] { return !list.findItems(title, Qt::MatchExactly).empty(); });
        const QListWidgetItem* item = list.findItems(title, Qt::MatchExactly).front();
        list.scrollToItem(item);
        clickOn(*list.viewport(), list.visualItemRect(item).center());
    }
    void answerPrefabName(const QString& name) {
        onDialog([name](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("prefab.name")->setText(name);
            dialog.accept();
        });
    }
};

} // namespace

TEST_CASE_METHOD(Shaping, "shaping: stairs follow a curved drag, and meet the floors at both ends") {
    keys("Shift+T");
    pullThrough({{256, 128}, {354, 148}, {437, 203}, {492, 286}, {512, 384}});
    CHECK_THAT(workspace().tool().guides().caption, mentions("from 0 to 96, turning 90°"));
    const SectorLevel shown = previewed();
    release({512, 384});
    CHECK(level() == shown);
    CHECK(undoSteps() == 1);
    CHECK(sector({262, 128}).floor == 8);
    CHECK(sector({437, 203}).floor == 48);
    CHECK(sector({512, 378}).floor == 88);
}

TEST_CASE_METHOD(Shaping, "shaping: stairs from a wavering drag along an axis are straight, in the chosen materials") {
    document().chosenMaterials.floor = Material::builtIn("wood");
    keys("Shift+T");
    pullThrough({{256, 128}, {300, 136}, {350, 122}, {384, 128}});
    release({384, 128});
    CHECK(level().boundsOf(sectorAt({370, 128})) == Box{Point::units(352, 96), Point::units(384, 160)});
    CHECK(sector({370, 128}).floor == 64);
    CHECK(sector({370, 128}).floorMaterial == Material::builtIn("wood"));
}

TEST_CASE_METHOD(Shaping, "shaping: a curve, an inset and an outline each take a key and a drag") {
    const int actionsBefore = actionCount;
    keys("Shift+U");
    drag({256, 128}, {320, 128});
    CHECK(actionCount == actionsBefore + 2);
    CHECK(sectorAt({316, 128}) == sectorAt({9, 9}));

    keys("Shift+N");
    pullThrough({{512, 512}, {416, 512}});
    CHECK(workspace().tool().guides().caption == "Inset 32");
    CHECK(previewed().sectors().size() == 3);
    release({416, 512});
    const SectorId inner = sectorAt({512, 512});
    CHECK(document().selection() == editor::Selection(inner));
    drag({512, 512}, {400, 512});
    CHECK(level().boundsOf(sectorAt({408, 512})) == Box{Point::units(400, 400), Point::units(624, 624)});
    CHECK(undoSteps() == 3);
}

TEST_CASE_METHOD(Shaping, "shaping: a corridor shows along the corners as they are clicked") {
    keys("Shift+K");
    enter("option.width", "96");
    click({128, 128});
    click({128, 512});
    hover({512, 512});
    CHECK(previewed().sectorAt(Point::units(300, 550)));
    click({512, 512});
    keys("Return");
    CHECK(level().boundsOf(sectorAt({128, 400})) == Box{Point::units(80, 256), Point::units(384, 560)});
    CHECK(defects(level()) == kNoDefects);
}

TEST_CASE_METHOD(Shaping, "shaping: a mirror repeats a gesture in its preview and its undo step, until it is off") {
    keys("Shift+M");
    click({128, 300});
    keys("Ctrl+Shift+D");
    pullThrough({{32, 96}, {96, 32}});
    CHECK(previewed().sectors().size() == 4);
    release({96, 32});
    CHECK(undoSteps() == 1);
    CHECK(document().selection() == editor::Selection(sectorAt({64, 64})));

    enter("sector.floor", "24");
    CHECK(sector({192, 64}).floor == 24);
    keys("S");
    drag({64, 64}, {64, 160});
    CHECK(sector({192, 160}).floor == 24);
    keys("Del");
    CHECK_FALSE(sectorAt({192, 160}));
    keys("Ctrl+Z");
    keys("Shift+X");
    keys("Del");
    CHECK_FALSE(sectorAt({64, 160}));
    CHECK(sectorAt({192, 160}));
}

TEST_CASE_METHOD(Shaping, "shaping: a saved selection is stamped turned, at the height of the floor that it lands on") {
    keys("Ctrl+Shift+D");
    drag({64, 64}, {192, 128});
    enter("sector.floor", "16");
    answerPrefabName("<b>Bench");
    keys("Shift+V");
    CHECK_FALSE(QFile::exists(editor::prefabFolder() + "/<b>Bench.level"));
    answerPrefabName("Bench & table");
    keys("Shift+V");
    REQUIRE(QFile::exists(editor::prefabFolder() + "/Bench & table.level"));

    keys("Shift+B");
    choosePrefab("Bench & table");
    click({512, 512}, {}, Qt::RightButton);
    press({512, 512});
    CHECK(previewed().sectors().size() == 4);
    release({512, 512});
    CHECK(level().boundsOf(sectorAt({512, 512})) == Box{Point::units(480, 448), Point::units(544, 576)});
    CHECK(sector({512, 512}).floor == 112);
    CHECK(sector({512, 512}).ceiling == 224);

    onMessageBox(QMessageBox::Yes);
    clickOn(widget("prefabs.remove"));
    CHECK(QDir(editor::prefabFolder()).isEmpty());
}

TEST_CASE_METHOD(Shaping, "shaping: each prefab has a picture of its own, and a damaged one says what is wrong") {
    QDir().mkpath(editor::prefabFolder());
    QFile damaged(editor::prefabFolder() + "/Damaged.level");
    REQUIRE(damaged.open(QFile::WriteOnly));
    damaged.write("{");
    damaged.close();
    keys("Shift+B");
    choosePrefab("Damaged");
    CHECK_THAT(notice(), mentions("Damaged.level"));

    QList<QImage> pictures;
    for (int row = 0; row < prefabList().count(); ++row) {
        const QImage picture = prefabList().item(row)->icon().pixmap(prefabList().iconSize()).toImage();
        CHECK_FALSE(pictures.contains(picture));
        pictures << picture;
    }
    CHECK(pictures.size() > 12);
    choosePrefab("Column");
    click({128, 128});
    CHECK_FALSE(sectorAt({128, 128}));
}
