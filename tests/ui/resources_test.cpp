// Resources in the window: choosing them, following them on disk, and adding pictures to them.
#include "document/path_watch.h"
#include "document/start_options.h"
#include "project_rig.h"

#include <QTest>

#include <fstream>

using namespace sw;
using namespace sw::test;

namespace {

std::string wadOfTexture(const char* name, QRgb colour) {
    const std::string picture = pictureFile(colour);
    return must(formats::encodeWad(
        std::vector<formats::Lump>{{doomName("TX_START")}, {doomName(name), picture}, {doomName("TX_END")}}));
}

/// Returns the rows that the dialog started with.
QStringList inResources(Rig& rig, const std::function<void()>& work = [] {}) {
    QStringList rows;
    rig.onDialog([&](QDialog& dialog) {
        const auto& list = dynamic_cast<QListWidget&>(rig.widget("setup-resources"));
        for (int row = 0; row < list.count(); ++row)
            rows << list.item(row)->text().section("  ·", 0, 0);
        work();
        dialog.accept();
    });
    rig.trigger("project.resources");
    return rows;
}

void addResource(Rig& rig, const QString& path) {
    rig.onFileDialog(path);
    rig.clickOn(rig.widget("setup.add-files"));
}

std::string currentMaterial(Rig& rig) {
    return rig.workspace().settings().material.pictureName(Surface::Wall).text();
}

} // namespace

TEST_CASE("Resources: a lone file's are stacked in order and remembered, and one that goes missing costs no other") {
    ProjectRig rig;
    const QString file = rig.putLevel(GENERATE("hall.wad", "hall.level"), {hallOf("MINE")});
    rig.window().start({file});
    inResources(rig, [&] {
        addResource(rig, rig.put("red.wad", wadOfTexture("MINE", kPureRed)));
        addResource(rig, rig.putZip("blue.pk3", {{"textures/mine.png", pictureFile(kPureBlue)}}));
    });
    rig.waitForWall(kPureBlue);
    CHECK(inResources(rig, [&] { rig.clickOn(rig.widget("setup.down")); }) == QStringList{"red.wad", "blue.pk3"});
    rig.waitForWall(kPureRed);

    rig.restart();
    QFile::remove(rig.at("red.wad"));
    rig.window().start({file});
    rig.waitForWall(kPureBlue);
    Rig::waitFor([&] { return rig.notice().find("red.wad") != std::string::npos; });
    CHECK(inResources(rig) == QStringList{"blue.pk3", "red.wad (missing)"});
    rig.put("red.wad", wadOfTexture("MINE", kPureGreen));
    rig.waitForWall(kPureGreen);
}

TEST_CASE("Resources: the mod around a map is shown as a guess, and one click makes it told") {
    ProjectRig rig;
    rig.put("mod/textures/mine.png", pictureFile(kPureRed));
    rig.window().start({rig.putLevel("mod/maps/map01.wad", {hallOf("MINE")})});
    rig.waitForWall(kPureRed);
    CHECK(inResources(rig, [&] { rig.clickOn(rig.widget("setup.remove")); }).value(0).startsWith("mod (guessed"));
    CHECK(inResources(rig) == QStringList{"mod"});
}

TEST_CASE("Resources: the editor's options tell the files on its command line") {
    ProjectRig rig;
    const editor::StartOptions options{
        {rig.putLevel("hall.wad", {hallOf("MINE")})},
        "doom",
        "zdoom",
        {freedoomPath(1), {rig.put("red.wad", wadOfTexture("MINE", kPureRed)).toStdString()}}};
    must(editor::checkOptions(options));
    editor::openWithOptions(rig.workspace(), options, [&] { rig.window().start(options.files); });
    rig.waitForWall(kPureRed);
    CHECK(rig.document().profile().choice.port == "zdoom");
    CHECK(rig.document().resources()->files.front() == freedoomPath(1));
    CHECK_THAT(errorOf(editor::checkOptions({.game = "quake"})), mentions("no game is named"));
    CHECK_THAT(errorOf(editor::checkOptions({.choice = {{}, {"/no/such.pk3"}}})), mentions("such.pk3"));
}

TEST_CASE("Resources: a picture that changes on disk shows, and the camera, the selection and the history stay") {
    ProjectRig rig;
    rig.putLevel("hall.level", {hallOf("MINE")});
    rig.put("art/textures/deep/mine.png", pictureFile(kPureRed));
    rig.putZip("more.pk3", {{"readme.txt", "none yet"}});
    rig.openProject(R"("resources": ["art", "more.pk3"], "levels": [{"file": "hall.level"}])");
    rig.waitForWall(kPureRed);
    rig.document().apply("Light", edit::changeSectors(rig.level(), std::array{SectorId{0}}, {.light = 255}));
    rig.document().select(SectorId{1});
    rig.document().placeCamera({100, 40}, 0);
    const editor::EditingCamera camera = rig.document().camera();

    std::ofstream(rig.folder / "art/textures/deep/mine.png", std::ios::binary) << pictureFile(kPureGreen);
    rig.waitForWall(kPureGreen);
    rig.put("art/textures/deep/mine.png", pictureFile(kPureBlue)); // By renaming.
    rig.waitForWall(kPureBlue);
    rig.put("art/flats/new/later.png", pictureFile(kPureRed));
    Rig::waitFor([&] { return rig.knows("LATER", Surface::Flat); });
    QFile::remove(rig.at("art/flats/new/later.png"));
    Rig::waitFor([&] { return !rig.knows("LATER", Surface::Flat); });
    rig.putZip("more.pk3", {{"textures/mine.png", pictureFile(kPureRed)}});
    rig.waitForWall(kPureRed);

    CHECK(rig.document().camera() == camera);
    CHECK(rig.document().selection() == editor::Selection(SectorId{1}));
    CHECK(rig.document().history().steps().size() == 2);
}

TEST_CASE("Resources: a folder's files take no watch each, and what lies beside a watched file stirs nothing") {
    ProjectRig rig;
    const auto watches = [] {
        qsizetype count = 0;
        for (const QFileInfo& each : QDir("/proc/self/fdinfo").entryInfoList(QDir::Files))
            if (QFile file(each.filePath()); file.open(QFile::ReadOnly))
                count += file.readAll().count("inotify wd:");
        return count;
    };
    rig.put("art/textures/0.png", "");
    for (int number = 1; number < 200; ++number)
        std::ofstream(rig.folder / fmt::format("art/textures/{}.png", number));
    const qsizetype before = watches();
    int stirs = 0;
    editor::PathWatch watch([&] { ++stirs; });
    watch.follow({rig.at("art"), rig.at("not/yet.wad")});
    Rig::waitFor([&] { return stirs == 1; });
    CHECK(watches() - before == 3);
    rig.put("beside.txt", "");
    QTest::qWait(400);
    CHECK(stirs == 1);
    rig.put("not/yet.wad", "");
    Rig::waitFor([&] { return stirs > 1; });
}

TEST_CASE("Resources: dropped pictures join the project under names that fit, and replace nothing unasked") {
    ProjectRig rig;
    rig.putLevel("hall.level", {hallOf("ROTE_WAN")});
    rig.openProject(R"("levels": [{"file": "hall.level"}])");
    QWidget& materials = rig.widget("dock.materials");
    rig.dropOn(materials, {rig.put("in/moss.jpeg", pictureFile(kPureGreen, "JPEG"))});
    CHECK(rig.stored().resources == std::vector{rig.folder / "resources"});
    CHECK(rig.folder.has("resources/flats/MOSS.jpg"));
    CHECK(rig.knows("MOSS", Surface::Flat));

    rig.clickOn(rig.widget("materials.walls"));
    rig.dropOn(materials, {rig.put("in/röte wand 1.png", pictureFile(kPureRed)),
                           rig.put("in/röte wand 2.png", pictureFile(kPureBlue))});
    rig.waitForWall(kPureRed);
    CHECK(currentMaterial(rig) == "ROTE_WA2");
    rig.dropOn(materials, {rig.at("in/röte wand 1.png")});
    CHECK(currentMaterial(rig) == "ROTE_WAN");

    rig.onMessageBox(QMessageBox::Cancel);
    rig.dropOn(materials, {rig.put("in/rote_wan.png", pictureFile(kPureGreen))});
    CHECK(contentOf(rig.folder / "resources/textures/ROTE_WAN.png") == pictureFile(kPureRed));
    rig.onMessageBox(QMessageBox::Apply);
    rig.dropOn(materials, {rig.at("in/rote_wan.png")});
    rig.waitForWall(kPureGreen);

    rig.onMessageBox(QMessageBox::Yes);
    rig.dropOn(materials, {rig.put("in/startan3.png", pictureFile(kPureRed))});
    CHECK(currentMaterial(rig) == "STARTAN4");
    rig.onMessageBox(QMessageBox::Ok);
    rig.dropOn(materials, {rig.put("in/cut.png", pictureFile(kPureRed).substr(0, 60))});
    CHECK_THAT(rig.lastMessage, mentions("cut.png"));
    CHECK(QDir(rig.at("resources/textures")).entryList(QDir::Files).size() == 3);
}

TEST_CASE("Resources: without a project, a dropped picture goes to the mod's folder, or to one beside the level") {
    ProjectRig rig;
    const QString picture = rig.put("in/mine.png", pictureFile(kPureRed));
    SECTION("in a mod") {
        rig.put("mod/Flats/old.png", pictureFile(kPureBlue));
        rig.window().start({rig.putLevel("mod/maps/map01.wad", {texturedHall()})});
        rig.dropOn(rig.widget("dock.materials"), {picture});
        CHECK(rig.folder.has("mod/Flats/MINE.png"));
    }
    SECTION("not yet saved") {
        rig.load(doorLevel());
        rig.onMessageBox(QMessageBox::Save);
        rig.onFileDialog(rig.at("door.level"));
        rig.dropOn(rig.widget("dock.materials"), {picture});
        CHECK(rig.folder.has("door-resources/flats/MINE.png"));
        rig.restart();
        rig.window().start({rig.at("door.level")});
    }
    Rig::waitFor([&] { return rig.knows("MINE", Surface::Flat); });
}
