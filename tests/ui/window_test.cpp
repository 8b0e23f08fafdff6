#include "rig.h"
#include "support/door_level.h"
#include "window_parts.h"

#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace sw;
using namespace sw::test;

TEST_CASE("a click in the History dock goes to that step, among thousands") {
    Rig rig;
    const std::array levels{doorLevel(), Sketch().sector({rectangle(0, 0, 64, 64)}).level()};
    rig.trigger("dock.history");
    for (std::size_t step = 1; step <= 2000; ++step)
        rig.document().commit("Step " + std::to_string(step), levels[step % 2]);
    auto& table = dynamic_cast<QTableView&>(rig.widget("history"));
    const auto row = [&](int index) { return table.model()->index(index, 0); };
    rig.clickOn(*table.viewport(), table.visualRect(row(1997)).center());
    CHECK(rig.document().history().position() == 1997);
    CHECK(rig.level().sectors().size() == 1);
    CHECK(row(1998).data(Qt::ForegroundRole) != row(1997).data(Qt::ForegroundRole));
    rig.keys("Ctrl+Z");
    CHECK(table.currentIndex().data().toString() == "Step 1996");
    rig.keys("Ctrl+Shift+N");
    CHECK(table.model()->rowCount() == 1);
}

TEST_CASE("the default layout fits a small screen, and Reset Layout brings it back") {
    Rig rig;
    ui::MainWindow& window = rig.window();
    const auto area = [](const QWidget& widget) { return widget.width() * widget.height(); };
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        CHECK(window.size() == QSize(1366, 768));
        CHECK(area(window.plan()) > area(window.view()));
        CHECK(window.view().height() > 230);
        for (const char* id : {"view", "materials", "inspector"})
            CHECK_FALSE(dock(window, id).visibleRegion().isEmpty());
        rig.trigger("dock.materials");
        CHECK(dock(window, "materials").isHidden());
        window.addDockWidget(Qt::LeftDockWidgetArea, &dock(window, "view"));
        rig.trigger("window.reset");
    }
    CHECK(window.dockWidgetArea(&dock(window, "view")) == Qt::RightDockWidgetArea);
    rig.keys("Ctrl+Shift+N");
    rig.trigger("window.reset");
    CHECK(dock(window, "materials").isHidden());
}

TEST_CASE("keys, colours, the grid and the layout survive a restart") {
    Rig rig;
    REQUIRE(QSettings().allKeys().empty());
    rebind(rig, "new maze", "Ctrl+F10");
    rig.onDialog([&](QDialog& dialog) {
        auto* code = dialog.findChildren<QLineEdit*>().back();
        rig.clickOn(*code);
        rig.keys("Ctrl+A");
        rig.type("#123456");
        rig.keys("Return");
    });
    rig.clickOn(rig.widget("materials.add"));
    CHECK(rig.workspace().settings().material == Material::custom(Rgb::of(0x123456)));
    for (const char* key : {"]", "Shift+G", "Ctrl+3"})
        rig.keys(key);
    rig.window().addDockWidget(Qt::LeftDockWidgetArea, &dock(rig.window(), "view"));
    // As if an older version, which had no History dock, had stored the layout.
    dock(rig.window(), "history").setObjectName("dock.gone");
    rig.window().resizeDocks({&dock(rig.window(), "view")}, {333}, Qt::Horizontal);
    Rig::waitFor([&] { return rig.window().view().width() == 333; });
    rig.window().close();

    ui::MainWindow again;
    again.show();
    REQUIRE(QTest::qWaitForWindowExposed(&again));
    CHECK(tip(again, "file.new-maze") == "New Maze (Ctrl+F10)");
    CHECK(again.workspace().settings().grid.size == 2 * editor::Grid().size);
    CHECK_FALSE(again.workspace().settings().grid.snap);
    CHECK(again.workspace().settings().fill == editor::PlanFill::Light);
    CHECK(again.dockWidgetArea(&dock(again, "view")) == Qt::LeftDockWidgetArea);
    CHECK(again.view().width() == rig.window().view().width());
    CHECK(again.tabifiedDockWidgets(&dock(again, "inspector")).contains(&dock(again, "history")));

    auto& list = *again.findChild<QListWidget*>("swatches");
    REQUIRE(list.count() == std::ssize(builtInMaterials()) + 1);
    rig.clickOn(*list.viewport(), list.visualItemRect(list.item(list.count() - 1)).center());
    rig.clickOn(*again.findChild<QWidget*>("materials.remove"));
    CHECK(list.count() == std::ssize(builtInMaterials()));
}

TEST_CASE("damaged settings give the defaults") {
    const Rig rig;
    const QVariant rubbish = GENERATE(QVariant("Ctrl+Nonsense"), QVariant(-48), QVariant(QByteArray(64, '\xff')));
    for (const char* key : {"window/geometry", "window/layout", "window/docks", "plan/grid", "plan/fill",
                            "shortcuts/file.save", "materials/colours", "files/recent", "files/folder"})
        QSettings().setValue(key, rubbish);
    ui::MainWindow window;
    window.show();
    CHECK(tip(window, "file.save") == "Save (Ctrl+S)");
    CHECK(window.workspace().settings().grid.size == editor::Grid().size);
    CHECK(dock(window, "view").isVisible());
    CHECK(window.findChild<QListWidget*>("swatches")->count() == std::ssize(builtInMaterials()));
}

TEST_CASE("F6 visits each open dock and comes back to the plan, and Alt+O goes to the tool's options") {
    Rig rig;
    for (const char* id : {"view", "materials", "inspector", "problems", "route", "history"}) {
        INFO(id);
        rig.keys("F6");
        CHECK(rig.widget(QString("dock.") + id).isAncestorOf(QApplication::focusWidget()));
    }
    rig.keys("F6");
    CHECK(rig.window().plan().hasFocus());
    rig.keys("O");
    rig.keys("Alt+O");
    CHECK(rig.widget("option.sides").hasFocus());
}
