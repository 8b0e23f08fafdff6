// Play in Doom, from the start and from the camera.
#include "document/doom_engines.h"
#include "document/resource_choice.h"
#include "formats/wad/wad.h"
#include "level/target.h"
#include "project_rig.h"
#include "rig.h"
#include "support/doom_engines.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"
#include "wad_rig.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

using namespace sw;
using namespace sw::test;

namespace {

/// Stands in for an engine of that name, and has the real one play a short demo with the arguments that it gets.
struct RealEngineRig : WadRig {
    explicit RealEngineRig(const std::string& name) {
        std::string demo{109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0};
        folder.write("run.lmp", demo + std::string(40, '\0') + '\x80');
        const QString program = QString::fromStdString(folder.write(
            name,
            fmt::format(
                "#!/bin/sh\nexport HOME={0} XDG_DATA_HOME={0} SDL_VIDEODRIVER=dummy\necho \"$*\" > {0}/arguments\n"
                "/usr/games/{1} \"$@\" -nosound -timedemo {0}/run.lmp > {0}/new 2>&1\nmv {0}/new {0}/printed\n",
                folder.path(), name)));
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        QSettings().setValue("doom/engine", program);
    }

    /// One map, without nodes, and further lumps.
    void openRaw(const SectorLevel& level, const char* name, const std::vector<formats::Lump>& more = {}) {
        const std::string built = contentOf(folder.save("built.wad", {{{level, name}}}));
        const formats::Wad wad = must(formats::Wad::parse(built));
        std::vector lumps(wad.lumps().begin(), wad.lumps().end());
        for (formats::Lump& lump : lumps)
            if (lump.is("SEGS") || lump.is("SSECTORS") || lump.is("NODES") || lump.is("BLOCKMAP"))
                lump.data = {};
        lumps.insert(lumps.end(), more.begin(), more.end());
        window().start({QString::fromStdString(folder.write("raw.wad", must(formats::encodeWad(lumps))))});
        REQUIRE(document().committed().name == name);
    }

    /// Returns the arguments.
    std::string play() {
        keys("F5");
        waitFor([&] { return folder.has("printed"); });
        CHECK_THAT(contentOf(folder / "printed"), mentions("gametics"));
        return contentOf(folder / "arguments");
    }
};

} // namespace

TEST_CASE("Doom: dsda-doom plays a Boom map without nodes, in a slot that it has, as the settings say") {
    RealEngineRig rig("dsda-doom");
    rig.onDialog([&](QDialog& dialog) {
        rig.keys("Down");
        rig.clickOn(*dialog.findChild<QCheckBox*>(), {8, 8});
        dialog.findChild<QWidget*>("play.arguments")->setFocus();
        rig.type("-fast");
        rig.keys("Return");
    });
    rig.trigger("play.settings");
    rig.openRaw(doorLevel(13443), "MAP47");
    CHECK_THAT(rig.play(), mentions("-complevel 9 -warp 1 -skill 4 -nomonsters -fast"));
    CHECK_THAT(rig.notice(), mentions("as MAP01"));
}

TEST_CASE("Doom: Chocolate Doom is told to read the WAD's patch, which defines a thing") {
    RealEngineRig rig("chocolate-doom");
    const std::string patch =
        "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\nThing 31\nID # = 4000\n";
    rig.openRaw(must(edit::placeThing(doorLevel(), {.at = Point::units(32, 32), .type = 4000})), "MAP01",
                {{doomName("DEHACKED"), patch}});
    CHECK_THAT(rig.play(), mentions("-dehlump") && !mentions("-complevel"));
}

TEST_CASE("Doom: an engine that reads no folder, PK3 or PNG still plays the map with its pictures") {
    const std::string engine = GENERATE("dsda-doom", "chocolate-doom");
    RealEngineRig rig(engine);
    const std::string map = contentOf(rig.folder.save("map.wad", {{Level{hallOf("MINE", "MYFLAT")}}}));
    const std::string notes =
        rig.folder.write("notes.wad", must(formats::encodeWad(std::vector<formats::Lump>{{doomName("NOTES"), "n"}})));
    std::filesystem::create_directories(rig.folder / "art/flats");
    rig.folder.write("art/flats/myflat.png", pictureFile(kPureBlue));
    const std::string picture = pictureFile(kPureRed);
    const std::string zip = rig.folder.write(
        "mod.pk3",
        must(formats::newZip(std::vector<formats::ZipFile>{{"maps/map05.wad", map}, {"textures/mine.png", picture}})));
    editor::rememberChoice(zip.c_str(), {{}, {notes, rig.folder / "art"}});
    rig.window().start({zip.c_str()});
    // Either stops at a flat that it lacks, or says so.
    CHECK_THAT(rig.play(),
               Catch::Matches(".* -(merge|file) \\S*notes.wad \\S*playtest.wad \\S*pictures.wad .*-warp 5 .*\n"));
    CHECK_THAT(contentOf(rig.folder / "printed"), !mentions("MINE") && !mentions("MYFLAT"));
}

TEST_CASE("Doom: ZDoom gets a project's stack as it is, and its arguments only once the user has seen them") {
    ProjectRig rig;
    const QString program =
        rig.put("gzdoom", fmt::format("#!/bin/sh\necho \"$*\" > {0}/new; mv {0}/new {0}/arguments", rig.folder.path()));
    QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
    QSettings().setValue("doom/engine", program);
    rig.putLevel("hall.level", {hallOf("MINE")});
    rig.put("art/textures/mine.png", pictureFile(kPureRed));
    rig.putZip("more.pk3", {{"readme.txt", "none"}});
    rig.openProject(R"("resources": ["more.pk3", "art"], "levels": [{"file": "hall.level"}],
                       "test": {"skill": 1, "arguments": ["-fast"]})");
    const auto play = [&] {
        QFile::remove(rig.at("arguments"));
        rig.keys("F5");
        Rig::waitFor([&] { return rig.folder.has("arguments"); });
        return contentOf(rig.folder / "arguments");
    };
    rig.onMessageBox(QMessageBox::No);
    CHECK_THAT(play(), mentions(fmt::format("-file {0}/more.pk3 {0}/art /", rig.folder.path())) &&
                           mentions("playtest.wad -warp 1 -skill 1\n"));
    rig.onMessageBox(QMessageBox::Yes);
    CHECK_THAT(play(), mentions("-fast"));
    CHECK_THAT(play(), mentions("-fast"));
}

TEST_CASE("Doom: a level goes to an engine that plays its game, format and port, or none is said to") {
    const QStringList both{"/usr/games/chocolate-doom", "/usr/games/dsda-doom"};
    const auto inFormat = [](MapFormat format) {
        return SectorLevel(Records{.dialect = std::make_shared<const Dialect>(Dialect{format, "zdoom"})});
    };
    const auto told = [](const char* game, const char* port) {
        return must(withTold({}, profile::Library::builtIn(), game, port));
    };
    CHECK(must(editor::engineFor(told("doom2", "vanilla"), {}, both)) == both[0]);
    CHECK(must(editor::engineFor(told("doom2", "boom"), {}, both)) == both[1]);
    CHECK(must(editor::engineFor(told("doom2", "boom"), both[0], both)) == both[0]);
    CHECK(must(editor::engineFor(told("heretic", "vanilla"), both[0], both)) == both[1]);
    CHECK(must(editor::engineFor(inFormat(MapFormat::Hexen), both[0], both)) == both[1]);
    CHECK(must(editor::engineFor(inFormat(MapFormat::Udmf), "/opt/mine", both)) == "/opt/mine");
    CHECK_THAT(errorOf(editor::engineFor(inFormat(MapFormat::Udmf), both[0], both)),
               mentions("No installed engine can play a map for Doom II in the UDMF format"));
}

TEST_CASE("Doom: the engine gets a copy with the unsaved edits and all other lumps, which goes afterwards") {
    WadRig rig;
    rig.useEngine(fmt::format("cp \"$4\" {0}/seen.wad; printf '%s\\n' \"$@\" > {0}/new; mv {0}/new {0}/arguments",
                              rig.folder.path()));
    rig.setLight(100);
    rig.switchToSecond();
    rig.frame();
    rig.document().placeCamera({64, 32}, 80);
    const bool fromCamera = GENERATE(false, true);
    rig.keys(fromCamera ? "Shift+F5" : "F5");
    Rig::waitFor([&] { return rig.folder.has("arguments"); });
    const QStringList arguments = QString::fromStdString(contentOf(rig.folder / "arguments")).trimmed().split('\n');
    CHECK(arguments ==
          QStringList{"-iwad", freedoomPath(2).c_str(), "-file", arguments.value(3), "-warp", "2", "-skill", "3"});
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
    rig.keys("F5");
    Rig::waitFor([&] { return rig.folder.has("seen.wad"); });
    CHECK(dsdaReachesExit(rig.folder / "seen.wad"));
}

TEST_CASE("Doom: what keeps a level from being played is said") {
    WadRig rig;
    const auto complaint = [&] {
        rig.lastMessage.clear();
        rig.onMessageBox(QMessageBox::Ok);
        rig.keys("F5");
        Rig::waitFor([&] { return !rig.lastMessage.empty(); });
        return rig.lastMessage;
    };
    rig.useEngine("echo 'I_Init: fine'; echo 'W_Init: no luck' >&2; exit 3");
    CHECK_THAT(complaint(), Catch::StartsWith("W_Init: no luck") && mentions("status 3"));
    QFile::remove(QSettings().value("doom/engine").toString());
    CHECK_THAT(complaint(), mentions("cannot be started"));
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    CHECK_THAT(complaint(), mentions("start"));
}
