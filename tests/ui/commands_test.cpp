// The command palette, rebinding, and the help that follows it.
#include "rig.h"
#include "window_parts.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTreeWidget>

#include <semaphore>
#include <set>

using namespace sw;
using namespace sw::test;

namespace {

void rebindTo(Rig& rig, const QString& id, const QList<QKeySequence>& keys) {
    ui::Actions& actions = rig.window().registry();
    actions.rebind(*std::ranges::find(actions.entries(), &actions[id], &ui::Actions::Entry::action), keys);
}

} // namespace

TEST_CASE("the command palette runs the best match, however roughly it is typed") {
    Rig rig;
    rig.onDialog([&, query = GENERATE("new maze", "MAZE new", "nwmz", "new mzae")](QDialog&) {
        rig.type(query);
        rig.keys("Return");
    });
    rig.keys("Ctrl+K");
    CHECK(rig.document().isMaze());

    rig.onDialog([&](QDialog& dialog) {
        CHECK(dialog.findChild<QTreeWidget*>()->findItems("Undo", Qt::MatchExactly).empty());
        rig.type("zzzzzz");
        rig.keys("Return");
        CHECK(dialog.isVisible());
        rig.keys("Esc");
    });
    rig.keys("Ctrl+Shift+P");
}

TEST_CASE("no two commands that can meet share a default key") {
    Rig rig;
    const ui::Actions& actions = rig.window().registry();
    for (const ui::Actions::Entry& entry : actions.entries())
        for (const QKeySequence& key : entry.defaultKeys()) {
            INFO(entry.spec.id.toStdString() << " " << key.toString().toStdString());
            CHECK(actions.rivals(entry, key).empty());
        }
}

TEST_CASE("a key that is in use is named, and moves only when reassigned") {
    Rig rig;
    CHECK(rebind(rig, "new maze", "Ctrl+S") == "Ctrl+S is the key of Save (File).");
    CHECK(tip(rig.window(), "file.save") == "Save (Ctrl+S)");
    rebind(rig, "new maze", "Ctrl+S", {"reassign"});
    CHECK(tip(rig.window(), "file.save") == "Save");
    rig.keys("Ctrl+S");
    CHECK(rig.document().isMaze());

    // Mazes have no sectors to fill.
    CHECK(rebind(rig, "tool.brush", "Ctrl+2").empty());
    CHECK(rig.window().registry()["fill.height"].shortcut() == QKeySequence("Ctrl+2"));

    rebind(rig, "new maze", {}, {"reset"});
    CHECK(tip(rig.window(), "file.new-maze") == "New Maze (Ctrl+Shift+N)");
    rebind(rig, "new maze", {}, {"reset-all"});
    CHECK(tip(rig.window(), "file.save") == "Save (Ctrl+S)");
}

TEST_CASE("hints, tool tips and the sheet of keys follow a rebinding") {
    Rig rig;
    const auto hint = [&] { return rig.widget("hint").toolTip(); };
    rig.keys("L");
    CHECK(hint().contains("F: flip"));
    rebindTo(rig, "edit.flip", {QKeySequence("Alt+9")});
    CHECK(hint().contains("Alt+9: flip"));
    CHECK(rig.window().registry()["edit.flip"].toolTip() == "Flip Lines (Alt+9)");
    rig.onDialog([](QDialog& dialog) {
        const auto keysFor = [&](const QString& effect) {
            const auto rows = dialog.findChild<QTreeWidget*>()->findItems(effect, Qt::MatchRecursive);
            return rows.empty() ? QString() : rows.front()->text(1);
        };
        CHECK(keysFor("Flip Lines") == "Alt+9");
        CHECK(keysFor("User button") == "Space");
        dialog.reject();
    });
    rig.keys("F1");
    rebindTo(rig, "edit.flip", {});
    CHECK_FALSE(hint().contains("flip"));
}
