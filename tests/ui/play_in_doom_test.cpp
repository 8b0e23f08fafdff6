// Play in Doom and Play from Here.
#include "formats/wad/wad.h"
#include "rig.h"
#include "support/doom_engines.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"
#include "wad_rig.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

using namespace sw;
using namespace sw::test;

TEST_CASE("Doom: the engine gets a copy with the unsaved edits and all other lumps, which goes afterwards") {
    WadRig rig;
    rig.useEngine(fmt::format("cp \"$4\" {0}/seen.wad; printf '%s\\n' \"$@\" > {0}/new; mv {0}/new {0}/arguments",
                              rig.folder.path()));
    rig.setLight(100);
    rig.switchToSecond();
    rig.frame();
    rig.document().placeCamera({64, 32}, 80);
    const bool fromCamera = GENERATE(false, true);
    rig.keys(fromCamera ? "Shift+F9" : "F9");
    Rig::waitFor([&] { return rig.folder.has("arguments"); });
    const QStringList arguments = QString::fromStdString(contentOf(rig.folder / "arguments")).trimmed().split('\n');
    CHECK(arguments == QStringList{"-iwad", freedoomPath(2).c_str(), "-file", arguments.value(3), "-warp", "2"});
    Rig::waitFor([&] { return !QFileInfo::exists(QFileInfo(arguments.value(3)).path()); });

    CHECK(rig.lightOnDisk(0, "seen.wad") == 100);
    CHECK(rig.lightOnDisk(0) != 100);
    CHECK(rig.onDisk("seen.wad").wad()->find("NOTES"));
    const SectorLevel played = must(rig.onDisk("seen.wad").load(1)).asSectors();
    CHECK(played.things()[played.playerStart()].at == (fromCamera ? Point::units(64, 32) : Point::units(200, 64)));
    CHECK(played.things()[played.playerStart()].angle == (fromCamera ? 90 : 0));
}

TEST_CASE("Doom: a real engine reaches an exit that is only in the unsaved copy") {
    WadRig rig;
    rig.document().commit(
        "Exit",
        withSpecial(
            Sketch().sector({rectangle(0, 0, 128, 128)}).sector({rectangle(128, 0, 256, 128)}).thing(64, 64).level(),
            128, 52));
    rig.useEngine(fmt::format("cp \"$4\" {0}/new; mv {0}/new {0}/seen.wad", rig.folder.path()));
    rig.keys("F9");
    Rig::waitFor([&] { return rig.folder.has("seen.wad"); });
    CHECK(dsdaReachesExit(rig.folder / "seen.wad"));
}

TEST_CASE("Doom: what keeps a level from being played is said") {
    WadRig rig;
    const auto complaint = [&] {
        rig.lastMessage.clear();
        rig.onMessageBox(QMessageBox::Ok);
        rig.keys("F9");
        Rig::waitFor([&] { return !rig.lastMessage.empty(); });
        return rig.lastMessage;
    };
    rig.useEngine("echo 'W_Init: no luck' >&2; exit 3");
    CHECK_THAT(complaint(), mentions("status 3") && mentions("W_Init: no luck"));
    QFile::remove(QSettings().value("doom/engine").toString());
    CHECK_THAT(complaint(), mentions("cannot be started"));
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    CHECK_THAT(complaint(), mentions("start"));
}
