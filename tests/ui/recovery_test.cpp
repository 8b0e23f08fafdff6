// Autosave, and the work of editors that are killed.
#include "document/saving.h"
#include "rig.h"
#include "safety_rig.h"
#include "support/scratch_folder.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QTest>

#include <csignal>

using namespace sw;
using namespace sw::test;

namespace {

/// In the other editor. Returns the folder of the test that started it.
QDir joinFirstEditor() {
    REQUIRE(qEnvironmentVariableIsSet("SECTORWRIGHT_TEST_FOLDER"));
    const QDir folder(qEnvironmentVariable("SECTORWRIGHT_TEST_FOLDER"));
    qputenv("XDG_DATA_HOME", folder.filePath("home").toUtf8());
    return folder;
}

void killOutright(QProcess& process) {
    process.kill();
    REQUIRE(process.waitForFinished());
}

} // namespace

TEST_CASE("the other editor changes a level, a map and a new maze, and waits", "[.other-waits]") {
    SafetyRig rig;
    const QDir folder = joinFirstEditor();
    for (const char* name : {"a.level", "a.wad"}) {
        rig.open(folder.filePath(name));
        rig.relight(77);
    }
    rig.workspace().create(Maze::walled()).commit("Resize", Maze::walled(9, 11));
    QTest::qWait(60'000);
    FAIL("it was not killed");
}

TEST_CASE("the other editor dies in mid-save", "[.other-dies]") {
    SafetyRig rig;
    const QString path = joinFirstEditor().filePath("a.level");
    rig.open(path);
    rig.relight(77);
    rig.window().autosave().flush();
    onFullDisk([&] { return editor::save(rig.workspace(), rig.document(), path); }, [](int) { std::raise(SIGKILL); });
    FAIL("it was not killed");
}

TEST_CASE("Safety: the work of a killed editor comes back tied to its files, and that of a running one does not") {
    SafetyRig rig;
    rig.writeLevel("a.level", 1);
    rig.writeWad("a.wad", 2, "notes");
    QProcess other;
    rig.startOther(other, "[other-waits]");
    Rig::waitFor([&] { return rig.recoveryFiles().size() == 3; });
    rig.window().start({});
    CHECK(rig.document().origin().title == "showcase");
    rig.keys("Ctrl+W");
    killOutright(other);

    rig.onDialog(&QDialog::close);
    rig.window().start({});
    rig.keys("Ctrl+W");
    REQUIRE(rig.recoveryFiles().size() == 3);
    REQUIRE(rig.recoveryFiles("*.lock").empty());

    // The program itself holds the files while it makes its offer, and loses none if it is killed then.
    other.start(SECTORWRIGHT_EDITOR, {});
    Rig::waitFor([&] {
        return std::ranges::count_if(QDir(rig.recoveryFolder()).entryInfoList({"*.lock"}),
                                     [](const QFileInfo& lock) { return lock.size() > 0; }) == 3;
    });
    killOutright(other);

    rig.onMessageBox(QMessageBox::Yes);
    rig.window().start({});
    CHECK_THAT(rig.lastMessage, mentions("MAP01 · a.wad"));
    REQUIRE(rig.workspace().documents().size() == 3);
    for (const auto& document : rig.workspace().documents()) {
        CHECK(document->modified());
        rig.workspace().activate(*document);
        if (document->isMaze())
            CHECK(document->maze() == Maze::walled(9, 11));
        else
            rig.trigger("file.save");
    }
    CHECK(rig.lightOnDisk("a.level") == 77);
    CHECK(rig.lightOnDisk("a.wad") == 77);
    CHECK(rig.lightOnDisk("a.wad", 1) == 2);
    CHECK(rig.recoveryFiles().size() == 1);
    rig.onMessageBox(QMessageBox::Discard);
    CHECK(rig.window().close());
    CHECK(rig.recoveryFiles("*").empty());
}

TEST_CASE("Safety: a kill in mid-save leaves the old file whole; Discard drops the work but no damaged file") {
    SafetyRig rig;
    rig.writeLevel("a.level", 1);
    QProcess other;
    rig.startOther(other, "[other-dies]");
    REQUIRE(other.waitForFinished(60'000));
    CHECK(other.exitStatus() == QProcess::CrashExit);
    CHECK(rig.lightOnDisk("a.level") == 1);

    REQUIRE(rig.recoveryFiles().size() == 1);
    const std::string whole = contentOf(QDir(rig.recoveryFolder()).filePath(rig.recoveryFiles()[0]).toStdString());
    must(formats::writeFile(rig.recoveryFolder().toStdString() + "/cut.recovery", whole.substr(0, whole.size() - 9)));
    rig.onDialog([](QDialog& dialog) {
        CHECK(dynamic_cast<QMessageBox&>(dialog).text().contains("cut.recovery"));
        dialog.accept();
    });
    rig.onMessageBox(QMessageBox::Discard);
    rig.window().start({});
    CHECK(rig.recoveryFiles("*") == QStringList{"cut.recovery"});
}

TEST_CASE("Safety: a recovery file goes with an undo or a closed tab, and a failing autosave is said once") {
    SafetyRig rig;
    const auto autosave = [&](int light) {
        rig.relight(light);
        rig.window().autosave().flush();
        QCoreApplication::processEvents();
        return rig.recoveryFiles().size();
    };
    CHECK(autosave(5) == 1);
    rig.keys("Ctrl+Z");
    CHECK(rig.recoveryFiles("*").empty());
    CHECK(autosave(6) == 1);
    rig.onMessageBox(QMessageBox::Discard);
    rig.keys("Ctrl+W");
    CHECK(rig.recoveryFiles("*").empty());

    int warnings = 0;
    const QObject listener;
    QObject::connect(&rig.workspace(), &editor::Workspace::announced, &listener,
                     [&](const QString& text) { warnings += text.contains("Autosave") ? 1 : 0; });
    for (const int light : {7, 8})
        CHECK(inReadOnlyFolder(rig.recoveryFolder(), [&] { return autosave(light); }) == 0);
    CHECK(warnings == 1);
    rig.window().autosave().flush();
    CHECK(rig.recoveryFiles().size() == 1);
}
