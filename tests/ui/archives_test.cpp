// PK3s and folders in the window, new maps, and renaming, copying and removing maps.
#include "document/recovery.h"
#include "safety_rig.h"
#include "support/mods.h"
#include "ui/files/opening.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

namespace {

struct ModRig : SafetyRig {
    /// With its MAP01 open.
    std::string openMod(const QString& name) {
        const std::string mod = name.endsWith(".wad") ? file(name) : writeMod(file(name), smallMod());
        if (name.endsWith(".wad"))
            writeWad(name, 2, "notes");
        onDialog(&QDialog::accept);
        window().start({path(name)});
        return mod;
    }
    void switchTo(const QString& map) {
        onDialog([this, map](QDialog&) {
            type(map);
            keys("Return");
        });
        keys("Ctrl+M");
    }
    /// Types the slot, if there is one, and picks the entries that start so from the dialog's lists.
    void onMapDialog(const QString& slot, const std::vector<std::pair<QString, QString>>& picks = {}) {
        onDialog([=, this](QDialog& dialog) {
            REQUIRE(dialog.objectName() == "map-dialog");
            if (!slot.isEmpty())
                type(slot);
            for (const auto& [name, text] : picks) {
                auto& list = dynamic_cast<QComboBox&>(widget(name));
                list.setFocus();
                keys("Home");
                for (int step = 0; step < list.count() && !list.currentText().startsWith(text); ++step)
                    keys("Down");
                CHECK(list.currentText().startsWith(text));
            }
            keys("Return");
            if (dialog.isVisible()) {
                lastMessage = dialog.findChild<QLabel*>("map.note")->text().toStdString();
                dialog.reject();
            }
        });
    }
    void drawRoom(int light) {
        Records records = litAt(light).records();
        records.dialect = level().records().dialect;
        REQUIRE(document().commit("Draw", SectorLevel(records)));
    }
};

} // namespace

TEST_CASE("Mods: two maps of a PK3 or a folder are saved in turn, past another program's change") {
    ModRig rig;
    const std::string mod = rig.openMod(GENERATE("mod.pk3", "mod"));
    editor::Document& first = rig.document();
    CHECK(first.origin().title.startsWith("MAP01 · mod"));
    rig.relight(11);
    rig.switchTo("MAP02");
    rig.relight(22);
    rig.keys("Ctrl+S");
    ModFiles expected = filesOf(mod);
    expected["mapinfo.txt"] = "// theirs";
    writeMod(mod, expected);
    rig.switchTo("MAP01");
    REQUIRE(&rig.document() == &first);
    rig.keys("Ctrl+S");
    CHECK_FALSE(first.modified());
    CHECK(lightsOf(mod) == "MAP01=11 MAP02=22 ");
    expected["maps/map01.wad"] = contentOf(mod + "/maps/map01.wad");
    CHECK((filesOf(mod) == expected));

    expected["maps/map01.wad"] = roomWad("MAP01", 33);
    writeMod(mod, expected);
    rig.onMessageBox(QMessageBox::Yes);
    rig.comeBack();
    CHECK(rig.light() == 33);
    rig.relight(44);
    expected["maps/map01.wad"] = roomWad("MAP01", 55);
    writeMod(mod, expected);
    rig.onMessageBox(QMessageBox::Cancel);
    rig.keys("Ctrl+S");
    CHECK_THAT(rig.lastMessage, mentions("Another program"));
    CHECK((filesOf(mod) == expected));
}

TEST_CASE("Mods: a full disk leaves a PK3 whole, and Save As takes all its tabs to a copy") {
    ModRig rig;
    const std::string mod = rig.openMod("mod.pk3");
    editor::Document& first = rig.document();
    rig.relight(11);
    CHECK_FALSE(onFullDisk([&] { return editor::save(rig.workspace(), first, first.origin().savePath); }));
    CHECK(QDir(rig.path({})).entryList({"mod*"}) == QStringList{"mod.pk3"});
    REQUIRE(ui::openLevel(rig.window(), rig.workspace(), rig.path("mod.pk3"), "map02"));
    rig.relight(22);
    rig.onFileDialog(rig.path("copy.pk3"));
    rig.keys("Ctrl+Shift+S");
    CHECK(lightsOf(rig.file("copy.pk3")) == "MAP01=1 MAP02=22 ");
    rig.workspace().activate(first);
    rig.keys("Ctrl+S");
    CHECK(lightsOf(rig.file("copy.pk3")) == "MAP01=11 MAP02=22 ");
    CHECK((filesOf(mod) == smallMod()));
}

TEST_CASE("Mods: a new map joins the maps folder, also after a crash") {
    ModRig rig;
    const std::string mod = rig.openMod(GENERATE("mod.pk3", "mod"));
    rig.onMapDialog("map02");
    rig.trigger("file.add-map");
    CHECK_THAT(rig.lastMessage, mentions("MAP02 already"));
    rig.onMapDialog({});
    rig.trigger("file.add-map");
    rig.drawRoom(3);
    rig.comeBack();
    CHECK(rig.notice().empty());

    const editor::UnsavedWork work{rig.document().committed(), rig.document().origin(), true};
    must(editor::RecoveryFile(must(editor::RecoveryFile::create())->path() + ".recovery").write(work));
    rig.workspace().close(rig.document());
    rig.onMessageBox(QMessageBox::Yes);
    rig.window().start({});
    rig.keys("Ctrl+S");
    CHECK(lightsOf(mod) == "MAP01=1 MAP02=2 MAP03=3 ");
    CHECK(filesOf(mod).contains("maps/map03.wad"));
}

TEST_CASE("Mods: maps are renamed, copied and removed, and other tabs keep their edits") {
    ModRig rig;
    const std::string mod = rig.openMod(GENERATE("mod.pk3", "mod", "mod.wad"));
    editor::Document& first = rig.document();
    rig.relight(11);
    rig.switchTo("MAP02");
    editor::Document& second = rig.document();
    rig.relight(22);

    rig.onMapDialog("map05");
    rig.trigger("file.rename-map");
    CHECK(lightsOf(mod) == "MAP01=1 MAP05=2 ");
    CHECK(second.modified());
    rig.keys("Ctrl+Z");
    CHECK(second.committed().name == "MAP05");
    CHECK_FALSE(second.modified());
    rig.trigger("edit.redo");

    rig.onMapDialog("map07");
    rig.trigger("file.copy-map");
    CHECK(lightsOf(mod) == "MAP01=1 MAP05=2 MAP07=22 ");
    CHECK(rig.document().committed().name == "MAP07");

    rig.workspace().activate(first);
    rig.onMessageBox(QMessageBox::Cancel);
    rig.trigger("file.remove-map");
    CHECK_THAT(rig.lastMessage, mentions("unsaved changes are lost"));
    rig.onMessageBox(QMessageBox::Yes);
    rig.trigger("file.remove-map");
    REQUIRE(&rig.document() == &second);
    rig.keys("Ctrl+S");
    CHECK(lightsOf(mod) == "MAP05=22 MAP07=22 ");
}

TEST_CASE("Mods: a drawn level is saved as a WAD with a slot, a game and a format, and then belongs to it") {
    ModRig rig;
    rig.relight(7);
    rig.onFileDialog(rig.path("new.wad"));
    rig.onMapDialog({}, {{"map.game", "Heretic"}, {"map.port", "ZDoom"}, {"map.format", "UDMF"}});
    rig.keys("Ctrl+S");
    CHECK(lightsOf(rig.file("new.wad")) == "E1M1=7 ");
    CHECK(must(firstLevelOf(rig.file("new.wad"))).asSectors().dialect().udmfNamespace == "zdoom");
    CHECK(rig.document().origin().title == "E1M1 · new.wad");
    CHECK_FALSE(rig.document().modified());
    rig.keys("Ctrl+W");
    rig.window().start({rig.path("new.wad")});
    CHECK(rig.document().profile().choice.game == "heretic");
}

TEST_CASE("Mods: a level that is saved into a file with maps is added, or replaces one after a question") {
    ModRig rig;
    const QString name = GENERATE("mod.wad", "mod.pk3");
    const std::string mod = rig.openMod(name);
    rig.relight(11);
    rig.keys("Ctrl+N");
    rig.relight(3);
    rig.onFileDialog(rig.path(name));
    rig.onMapDialog({});
    rig.keys("Ctrl+S");
    CHECK(lightsOf(mod) == "MAP01=1 MAP02=2 MAP03=3 ");

    rig.keys("Ctrl+N");
    rig.relight(4);
    for (const int answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
        rig.onFileDialog(rig.path(name));
        rig.onMapDialog("map02");
        rig.onMessageBox(answer);
        rig.keys("Ctrl+S");
        CHECK(lightsOf(mod) == fmt::format("MAP01=1 MAP02={} MAP03=3 ", answer == QMessageBox::Yes ? 4 : 2));
    }
    CHECK(rig.workspace().documents().front()->modified());
}

TEST_CASE("Mods: New Map starts a told map that is saved without more questions, and remembers the choice") {
    ModRig rig;
    rig.onMapDialog("map12", {{"map.game", "Hexen"}});
    rig.trigger("file.new-map");
    CHECK(rig.level().dialect().format == MapFormat::Hexen);
    CHECK(rig.level().dialect().target.gameTold);
    rig.onMapDialog("map12", {{"map.game", "Doom II"}, {"map.port", "Boom"}});
    rig.trigger("file.new-map");
    rig.onMapDialog({});
    rig.trigger("file.new-map");
    CHECK(rig.document().profile().choice.port == "boom");
    rig.drawRoom(5);
    rig.onFileDialog(rig.path("mine"));
    rig.keys("Ctrl+S");
    CHECK(lightsOf(rig.file("mine.wad")) == "MAP12=5 ");
}
