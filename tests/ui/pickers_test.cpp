// A whole name wins wherever something is chosen by typing.
#include "rig.h"
#include "ui/commands/action_list.h"
#include "ui/fields/catalogue_list.h"
#include "ui/fields/texture_browser.h"
#include "wad_rig.h"

#include <QLabel>
#include <QLineEdit>

using namespace sw;
using namespace sw::test;

TEST_CASE("Pickers: a search in one map hides no texture of the next") {
    WadRig rig;
    rig.enter("textures.search", "DOOR3");
    const auto& search = dynamic_cast<QLineEdit&>(rig.widget("textures.search"));
    rig.trigger("file.new");
    CHECK(search.text().isEmpty());
}

TEST_CASE("Pickers: a texture's whole name wins, and the Materials search gives the keys back") {
    WadRig rig;
    rig.workspace().selectInItsMode(editor::Selection(LineId{0}));
    const auto wall = [&] { return rig.level().sides()[rig.level().lines()[{0}].front].middle; };
    rig.enter("textures.search", "BIGDOOR3");
    CHECK(wall() == doomTexture("BIGDOOR3"));
    rig.enter("textures.search", "door3");
    CHECK(wall() == doomTexture("DOOR3"));
    CHECK(rig.window().plan().hasFocus());

    rig.clickOn(rig.widget("textures.search"));
    rig.clickOn(*rig.thumbnails().viewport(),
                rig.thumbnails().visualRect(rig.thumbnails().model()->index(1, 0)).center());
    CHECK(wall() == doomTexture("BIGDOOR3"));
    CHECK(rig.window().plan().hasFocus());

    // Though the map now uses BIGDOOR3 and not DOOR3.
    rig.widget("textures.group").setProperty("currentText", "Used in this map");
    rig.enter("textures.search", "DOOR3");
    CHECK(wall() == doomTexture("DOOR3"));
    rig.keys("Shift+I");
    CHECK(dynamic_cast<QLineEdit&>(rig.widget("textures.search")).text() == "DOOR3");

    for (const auto& [typed, expected] : {std::pair("DOOR3", "DOOR3"), std::pair("doorr", "DOORRED")}) {
        rig.onDialog([&, text = typed](QDialog&) {
            rig.type(text);
            rig.keys("Return");
        });
        CHECK(ui::chooseTexture(rig.workspace(), Surface::Wall, &rig.window()) == doomTexture(expected));
    }
}

TEST_CASE("Pickers: every thing, special and sector type is chosen by its whole name") {
    Rig rig;
    const auto checkAll = [&](ui::Catalogue which, const auto& entries) {
        ui::showCatalogue(rig.window(), Dialect().profile(), which, rig.document().origin().assets, {}, [](int) {});
        QWidget& list = rig.widget("catalogue");
        for (const profile::Entry& entry : entries) {
            const QString name = ui::entryName(Dialect().profile(), which, entry.number);
            list.findChild<QLineEdit*>()->setText(name.toUpper());
            const QTreeWidgetItem* current = list.findChild<QTreeWidget*>()->currentItem();
            CHECK((current ? current->text(0).toStdString() : "") == name.toStdString());
        }
        list.close();
    };
    checkAll(ui::Catalogue::Things, Dialect().profile().things.all());
    checkAll(ui::Catalogue::LineSpecials, Dialect().profile().specials.all());
    checkAll(ui::Catalogue::SectorTypes, Dialect().profile().sectorTypes.all());
}

TEST_CASE("Pickers: every command is chosen by its whole name, and none in place of one that cannot run") {
    Rig rig;
    const ui::Actions& actions = rig.window().registry();
    QLineEdit search;
    const ui::ActionList list(actions, search, [](const ui::Actions::Entry&) { return true; });
    for (const ui::Actions::Entry& entry : actions.entries()) {
        search.setText(QString(entry.spec.text).remove('&').toUpper());
        const QString chosen = list.current() ? list.current()->name() : "";
        CHECK(chosen.toLower().toStdString() == entry.name().toLower().toStdString());
    }

    REQUIRE_FALSE(actions["edit.redo"].isEnabled());
    rig.onDialog([&](QDialog& dialog) {
        rig.type("redo");
        CHECK(dialog.findChild<QTreeWidget*>()->topLevelItemCount() > 0);
        rig.keys("Return");
        CHECK(dialog.isVisible());
        rig.keys("Esc");
    });
    rig.keys("Ctrl+K");
}

TEST_CASE("Pickers: a map's whole name wins in the map chooser") {
    Rig rig;
    const ScratchFolder folder;
    const Level maze = must(firstLevelOf(fixture("maze-v1.level")));
    const std::string pack =
        folder.save("a.bin", {{maze, "my maze 12"}, {maze, "my maze 1"}, {maze, "my maze 10"}, {maze, "rings"}});
    const auto [typed, title] = GENERATE(std::pair("MY MAZE 1", "my maze 1"), std::pair("myri", "rings"));
    rig.onDialog([&, text = typed](QDialog&) {
        rig.type(text);
        rig.keys("Return");
    });
    rig.window().start({QString::fromStdString(pack)});
    CHECK(rig.workspace().documents().size() == 1);
    CHECK(rig.document().origin().title.toStdString() == title);
}

TEST_CASE("Pickers: Find takes a whole name, and finds nothing that only holds it") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).thing(32, 32, 0, 3001).thing(96, 96, 0, 3002).level());
    rig.keys("Ctrl+F");
    rig.enter("find.what", "imp");
    REQUIRE(rig.document().selection().size() == 1);
    CHECK(rig.level().things()[rig.document().selection().ids<Thing>().at(0)].type == 3001);

    rig.document().apply(
        "Paint", edit::changeSectors(rig.level(), std::array{SectorId{0}}, {.wallMaterial = doomTexture("BIGDOOR3")}));
    dynamic_cast<QComboBox&>(rig.widget("find.kind")).setCurrentText("Wall texture");
    rig.enter("find.what", "DOOR3");
    CHECK(dynamic_cast<QLabel&>(rig.widget("find.status")).text() == "0 found");
}
