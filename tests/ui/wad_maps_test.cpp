// Saving, adding and exporting the maps of a WAD.
#include "formats/wad/wad.h"
#include "rig.h"
#include "support/scratch_folder.h"
#include "wad_rig.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>

using namespace sw;
using namespace sw::test;

TEST_CASE("Doom: the maps of a WAD are saved together or in turn, and nothing else in it changes") {
    WadRig rig;
    const std::string original = contentOf(rig.folder / "mine.wad");
    rig.keys("Ctrl+S");
    CHECK(contentOf(rig.folder / "mine.wad") == original);

    const editor::Document* first = &rig.document();
    rig.setLight(100);
    rig.switchToSecond();
    CHECK(rig.document().committed().name == "MAP02");
    rig.setLight(110);
    rig.keys("Ctrl+S");
    CHECK_FALSE(first->modified());
    CHECK(rig.lightOnDisk(0) == 100);

    rig.keys("Ctrl+W");
    rig.keys("Ctrl+Z");
    rig.setLight(120);
    rig.keys("Ctrl+S");
    CHECK(rig.lightOnDisk(0) == 120);
    CHECK(rig.lightOnDisk(1) == 110);
    CHECK(rig.onDisk().wad()->find("NOTES")->data == "keep me");

    rig.keys("Ctrl+N");
    rig.window().start({rig.file});
    CHECK(&rig.document() == first);

    rig.onFileDialog(rig.file);
    rig.onMessageBox(QMessageBox::Yes);
    rig.onMessageBox(QMessageBox::Ok);
    rig.keys("Ctrl+E");
    CHECK(rig.onDisk().levels().size() == 2);
}

TEST_CASE("Doom: an added map's errors are said before it goes into the WAD, which it joins once") {
    WadRig rig;
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.trigger("file.add-map");
    CHECK(rig.document().modified());
    rig.document().commit("Draw", Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    rig.onMessageBox(QMessageBox::Cancel);
    rig.keys("Ctrl+S");
    CHECK_THAT(rig.lastMessage, mentions("start"));
    CHECK(rig.onDisk().levels().size() == 2);

    SECTION("into the WAD") {
        for (const int light : {90, 80}) {
            rig.setLight(light);
            rig.onMessageBox(QMessageBox::Yes);
            rig.keys("Ctrl+S");
            REQUIRE(rig.onDisk().levels().size() == 3);
            CHECK(rig.onDisk().levels()[2].name == "MAP03");
            CHECK(rig.lightOnDisk(2) == light);
        }
    }
    SECTION("as a .level instead") {
        rig.onMessageBox(QMessageBox::Save);
        rig.onFileDialog(rig.path("draft.level"));
        rig.keys("Ctrl+S");
        CHECK(must(firstLevelOf(rig.path("draft.level").toStdString())).content == rig.document().committed().content);
        CHECK(rig.onDisk().levels().size() == 2);
    }
}

TEST_CASE("Doom: a read-only WAD is saved under another name, and exports as UDMF") {
    WadRig rig;
    QFile::setPermissions(rig.file, QFile::ReadOwner);
    rig.setLight(100);
    rig.onFileDialog(QString::fromStdString(rig.folder / "copy.wad"));
    rig.keys("Ctrl+S");
    CHECK(rig.lightOnDisk(0) != 100);
    CHECK(rig.lightOnDisk(0, "copy.wad") == 100);
    CHECK(rig.onDisk("copy.wad").levels().size() == 2);

    rig.onDialog([&](QDialog& dialog) {
        auto* kinds = dialog.findChild<QComboBox*>("fileTypeCombo");
        kinds->setFocus();
        for (int step = 0; step < kinds->count() && !kinds->currentText().contains("UDMF"); ++step)
            rig.keys("Down");
        dialog.findChild<QWidget*>("fileNameEdit")->setFocus();
        rig.keys("Ctrl+A");
        rig.type("text.wad");
        rig.keys("Return");
    });
    rig.keys("Ctrl+E");
    CHECK(rig.onDisk("text.wad").wad()->find("TEXTMAP"));
}

TEST_CASE("Doom: Save As does not start in a folder that cannot be written") {
    WadRig rig;
    const QString folder = QString::fromStdString(rig.folder.path());
    const auto startsIn = [&] {
        QString shown;
        rig.onDialog([&](QDialog& dialog) {
            shown = dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.reject();
        });
        rig.keys("Ctrl+Shift+S");
        return shown;
    };
    CHECK(startsIn() == folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
    CHECK(startsIn() == QDir::homePath());
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}
