// Saves and exports that could lose what a file holds.
#include "document/saving.h"
#include "edit/properties.h"
#include "formats/backups.h"
#include "formats/level_file.h"
#include "formats/wad/wad.h"
#include "level/resources.h"
#include "rig.h"
#include "safety_rig.h"
#include "support/scratch_folder.h"

#include <QDir>
#include <QMessageBox>
#include <QRegularExpression>

#include <csignal>

using namespace sw;
using namespace sw::test;

TEST_CASE("Safety: a full disk or a read-only folder leaves the file whole and the document changed") {
    SafetyRig rig;
    rig.writeLevel("a.level", 1);
    rig.writeWad("a.wad", 2, "notes");
    for (const char* name : {"a.level", "a.wad"}) {
        const std::string before = contentOf(rig.file(name));
        rig.open(rig.path(name));
        rig.relight(77);
        const auto save = [&] { return editor::save(rig.workspace(), rig.document(), rig.path(name)); };
        CHECK_THAT(errorOf(onFullDisk(save)), mentions(name));
        CHECK_THAT(errorOf(inReadOnlyFolder(rig.path({}), save)), mentions(name));
        CHECK((contentOf(rig.file(name)) == before));
        CHECK(rig.document().modified());
    }
    CHECK(QDir(rig.path({})).entryList(QDir::Files) == QStringList{"a.level", "a.wad"});
}

TEST_CASE("Safety: a level that changed on disk is offered for reloading, and never overwritten unasked") {
    SafetyRig rig;
    rig.writeLevel("a.level", 1);
    rig.open(rig.path("a.level"));
    rig.writeLevel("a.level", 1);
    rig.comeBack();
    rig.writeLevel("a.level", 2);
    rig.onMessageBox(QMessageBox::Yes);
    rig.comeBack();
    CHECK(rig.light() == 2);
    CHECK_FALSE(rig.document().modified());

    rig.relight(3);
    rig.writeLevel("a.level", 4);
    rig.comeBack();
    CHECK_THAT(rig.notice(), mentions("Another program"));
    rig.onMessageBox(QMessageBox::Cancel);
    rig.keys("Ctrl+S");
    CHECK(rig.lightOnDisk("a.level") == 4);
    rig.onMessageBox(QMessageBox::Save);
    rig.keys("Ctrl+S");
    CHECK(rig.lightOnDisk("a.level") == 3);

    QFile::remove(rig.path("a.level"));
    rig.comeBack();
    CHECK(rig.document().modified());
}

TEST_CASE("Safety: saving a WAD keeps another program's lumps and maps, and a backup") {
    SafetyRig rig;
    rig.writeWad("a.wad", 2, "old");
    rig.open(rig.path("a.wad"));
    rig.relight(77);
    rig.writeWad("a.wad", 9, "new");
    const std::string theirs = contentOf(rig.file("a.wad"));
    rig.onMessageBox(QMessageBox::Save);
    rig.keys("Ctrl+S");
    rig.keys("Ctrl+S");
    CHECK(rig.lightOnDisk("a.wad") == 77);
    CHECK(rig.lightOnDisk("a.wad", 1) == 9);
    CHECK(must(formats::LevelFile::open(rig.file("a.wad"))).wad()->find("NOTES")->data == "new");
    CHECK((contentOf(rig.file("a.wad.bak")) == theirs));
}

TEST_CASE("Safety: an export names what it would wipe out of a WAD") {
    SafetyRig rig;
    rig.writeWad("a.wad", 2, "notes");
    rig.load(litAt(77));
    for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
        rig.onFileDialog(rig.path("a.wad"));
        rig.onMessageBox(QMessageBox::Yes);
        rig.onMessageBox(answer);
        rig.keys("Ctrl+E");
        CHECK_THAT(rig.lastMessage, mentions("NOTES"));
        CHECK(rig.lightOnDisk("a.wad") == (answer == QMessageBox::Yes ? 77 : 1));
    }
    CHECK(rig.lightOnDisk("a.wad.bak", 1) == 2);
}

TEST_CASE("Safety: a new level that was saved here and then changed elsewhere is reloaded") {
    SafetyRig rig;
    rig.load(litAt(1));
    rig.onFileDialog(rig.path("new.level"));
    rig.keys("Ctrl+S");
    const QString text = QString::fromStdString(contentOf(rig.file("new.level")));
    must(
        formats::writeFile(rig.file("new.level"),
                           QString(text).replace(QRegularExpression("\"light\": ?1\\b"), "\"light\":2").toStdString()));
    rig.onMessageBox(QMessageBox::Yes);
    rig.comeBack();
    CHECK(rig.light() == 2);

    must(formats::writeFile(rig.file("new.level"), text.chopped(9).toStdString()));
    rig.onMessageBox(QMessageBox::Yes);
    rig.onMessageBox(QMessageBox::Ok);
    rig.comeBack();
    Rig::waitFor([&] { return rig.lastMessage.find("cannot be reloaded") != std::string::npos; });
    CHECK_THAT(rig.lastMessage, mentions("new.level") && mentions("line"));
    CHECK(rig.light() == 2);
}

TEST_CASE("Safety: a reloaded WAD shows the pictures that it has now") {
    SafetyRig rig;
    rig.writeWad("a.wad", 2, "notes");
    rig.open(rig.path("a.wad"));
    const auto hasNewFlat = [&] {
        return rig.document().resources() && rig.document().resources()->picture(doomName("NEWFLAT"), Surface::Flat);
    };
    REQUIRE_FALSE(hasNewFlat());
    const formats::LevelFile old = must(formats::LevelFile::open(rig.file("a.wad")));
    std::vector lumps(old.wad()->lumps().begin(), old.wad()->lumps().end());
    const std::string texels(4096, 'x');
    lumps.insert(lumps.end(), {{doomName("FF_START")}, {doomName("NEWFLAT"), texels}, {doomName("FF_END")}});
    must(formats::writeFile(rig.file("a.wad"), must(formats::encodeWad(lumps))));
    rig.onMessageBox(QMessageBox::Yes);
    rig.comeBack();
    Rig::waitFor(hasNewFlat);
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("Safety: a save that fails after its backup was made leaves the older backups as they were") {
    SafetyRig rig;
    const std::string path = rig.file("a.wad");
    must(formats::writeFile(path, "older"));
    must(formats::writeWithBackup(path, "old"));
    CHECK_FALSE(onFullDisk([&] { return formats::writeWithBackup(path, std::string(200, 'x')); }));
    CHECK(contentOf(path) == "old");
    CHECK(contentOf(path + ".bak") == "older");
    CHECK(QDir(rig.path({})).entryList(QDir::Files) == QStringList{"a.wad", "a.wad.bak"});
}

TEST_CASE("Safety: Export takes the WAD's own flat with the map, and asks nothing more the second time") {
    SafetyRig rig;
    rig.writeWad("a.wad", 2, "notes");
    const formats::LevelFile old = must(formats::LevelFile::open(rig.file("a.wad")));
    std::vector lumps(old.wad()->lumps().begin(), old.wad()->lumps().end());
    const std::string texels(4096, 'x');
    lumps.insert(lumps.end(), {{doomName("FF_START")}, {doomName("MYFLAT"), texels}, {doomName("FF_END")}});
    must(formats::writeFile(rig.file("a.wad"), must(formats::encodeWad(lumps))));
    rig.open(rig.path("a.wad"));
    rig.document().apply("Paint", edit::changeSectors(rig.level(), std::array{SectorId{0}},
                                                      {.floorMaterial = Material::texture(doomName("MYFLAT"))}));
    for (const bool exists : {false, true}) {
        rig.onFileDialog(rig.path("one.wad"));
        if (exists)
            rig.onMessageBox(QMessageBox::Yes);
        rig.keys("Ctrl+E");
        CHECK_THAT(rig.notice(), mentions("Exported"));
        CHECK(must(formats::LevelFile::open(rig.file("one.wad"))).wad()->find("MYFLAT"));
    }
}
