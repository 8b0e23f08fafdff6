// The Project dock, the project's settings, and building.
#include "document/map_commands.h"
#include "project/contents.h"
#include "project_rig.h"
#include "ui/board/export_list.h"

#include <QTest>

using namespace sw;
using namespace sw::test;

namespace {

void openThreeLevels(ProjectRig& rig, std::string_view more = {}) {
    rig.putLevel("levels/a.level", sampleLevel("maze"));
    rig.putLevel("levels/b.level", {doorLevel()});
    rig.putLevel("levels/c.level", sampleLevel("maze-rings"));
    rig.openProject(fmt::format(
        R"({}"levels": [{{"file": "levels/a.level"}}, {{"file": "levels/b.level"}}, {{"file": "levels/c.level"}}])",
        more));
}

Maze withoutAPellet(const Maze& maze) {
    return maze.with(std::array{maze.find(Cell::Pellet).front()}, Cell::Empty);
}

std::string titlesIn(const formats::LevelFile& file) {
    std::string titles;
    for (const formats::LevelSummary& level : file.levels())
        titles += level.name + ';';
    return titles;
}

/// Works the board's export dialog, and returns the titles that it started with.
std::string inBoardExport(Rig& rig, const std::function<void()>& work = [] {}) {
    std::string titles;
    rig.onDialog([&](QDialog& dialog) {
        const auto& list = dynamic_cast<ui::ExportList&>(rig.widget("export-levels"));
        for (int row = 0; row < list.topLevelItemCount(); ++row)
            titles += list.topLevelItem(row)->text(0).toStdString() + ';';
        work();
        if (dialog.isVisible())
            dialog.reject();
    });
    rig.keys("Ctrl+Shift+B");
    return titles;
}

} // namespace

TEST_CASE("Project: three mazes and a sector level are exported again with one key, after quitting and an edit") {
    ProjectRig rig;
    CHECK(dock(rig.window(), "project").isHidden());
    rig.onFileDialog(rig.at("moon"));
    rig.trigger("project.new");
    rig.dropOn(rig.widget("dock.project"), {rig.putLevel("first.level", sampleLevel("maze")),
                                            rig.putLevel("rings.level", sampleLevel("maze-rings"))});
    rig.onFileDialog(rig.putLevel("harbour.level", sampleLevel("maze-harbour")));
    rig.trigger("project.add-files");
    rig.load(doorLevel());
    rig.onFileDialog(rig.at("door"));
    rig.trigger("project.add-open");
    rig.clickLevel(1);
    rig.keys("F2");
    rig.type("Round & Round");
    rig.keys("Return");
    rig.onFileDialog(rig.at("moon.bin"));
    rig.keys("F7");
    const formats::LevelFile before = must(formats::LevelFile::open(rig.folder / "moon.bin"));
    CHECK(titlesIn(before) == "first;Round & Round;harbour;door;");

    rig.restart();
    rig.window().start({rig.at("moon.swproject")});
    rig.clickLevel(1);
    rig.keys("Return");
    REQUIRE(rig.document().origin().title == "rings");
    const CellPos pellet = rig.document().maze().find(Cell::Pellet).front();
    rig.trigger("cell.empty");
    rig.frame();
    rig.click({(pellet.column + 0.5) * kCellSize, (rig.document().maze().height() - pellet.row - 0.5) * kCellSize});
    REQUIRE(rig.document().modified());
    rig.actionCount = 0;
    rig.keys("F7");
    CHECK(rig.actionCount == 1);
    CHECK_THAT(rig.notice(), mentions("Built moon.bin") && mentions("unsaved edits"));

    const formats::LevelFile after = must(formats::LevelFile::open(rig.folder / "moon.bin"));
    CHECK(titlesIn(after) == titlesIn(before));
    CHECK(must(before.load(1)).maze()->at(pellet) == Cell::Pellet);
    CHECK(must(after.load(1)).maze()->at(pellet) == Cell::Empty);
    for (const std::size_t same : {0, 2})
        CHECK(must(after.load(same)) == must(before.load(same)));
    CHECK(after.levels()[3].lines == before.levels()[3].lines);
}

TEST_CASE("Project: the dock takes no room on a day without a project") {
    ProjectRig rig;
    const int wide = rig.window().plan().width();
    openThreeLevels(rig);
    CHECK(rig.document().origin().title == "a");
    CHECK(rig.levels().count() == 3);
    rig.trigger("project.close");
    Rig::waitFor([&] { return rig.window().plan().width() == wide; });
    CHECK(drop(rig, QUrl::fromLocalFile(rig.at("moon.swproject"))));
    CHECK(dock(rig.window(), "project").isVisible());
    rig.restart();
    CHECK(dock(rig.window(), "project").isHidden());
}

TEST_CASE("Project: each change of the list is in the file at once, beside those of another program") {
    ProjectRig rig;
    openThreeLevels(rig);
    rig.dragOn(*rig.levels().viewport(), rig.middleOf(0), rig.middleOf(2));
    CHECK(rig.storedFiles() == "b c a");
    rig.keys("Alt+Up");
    CHECK(rig.storedFiles() == "b a c");
    for (const char* slot : {"map07", "no such slot"}) {
        rig.onDialog([&](QDialog&) {
            rig.type(slot);
            rig.keys("Return");
        });
        if (!rig.stored().levels[1].slot.empty())
            rig.onMessageBox(QMessageBox::Ok);
        rig.trigger("project.slot");
        CHECK(rig.stored().levels[1].slot == "MAP07");
    }

    project::Project theirs = rig.stored();
    std::swap(theirs.levels[0], theirs.levels[1]);
    theirs.title = "Theirs";
    must(project::writeProject(theirs));
    // The editor has not heard yet, and its second row is no longer the file's.
    rig.window().registry()["project.remove"].trigger();
    CHECK(rig.storedFiles() == "b c");
    CHECK(rig.stored().title == "Theirs");
    CHECK(rig.folder.has("levels/a.level"));

    rig.putProject(R"("levels": [{"file": "levels/c.level", "title": "<b>Alone"}])");
    Rig::waitFor([&] { return rig.levels().count() == 1; });
    CHECK(rig.levels().item(0)->text() == "<b>Alone");

    rig.put("moon.swproject", "<<<<<<< ours");
    Rig::waitFor([&] { return rig.notice().find("stays as it was") != std::string::npos; });
    rig.clickLevel(0);
    rig.keys("Del");
    CHECK_THAT(rig.notice(), mentions("not changed"));
    CHECK(contentOf(rig.folder / "moon.swproject") == "<<<<<<< ours");
    CHECK(rig.levels().count() == 1);
}

TEST_CASE("Project: thumbnails and counts follow unsaved edits, files and resources") {
    ProjectRig rig;
    rig.putLevel("hall.level", {hallOf("MINE")});
    rig.putLevel("maze.level", sampleLevel("maze"));
    rig.put("art/textures/other.png", pictureFile(kPureRed));
    rig.openProject(R"("resources": ["art"], "levels": [{"file": "maze.level"}, {"file": "hall.level"}])");
    rig.waitForProblems(0, "No problems");
    rig.waitForProblems(1, "warning");
    const auto thumbnail = [&](int row) { return rig.levels().item(row)->data(Qt::DecorationRole).value<QImage>(); };
    const auto problems = [&] { return rig.levels().item(1)->data(Qt::AccessibleDescriptionRole); };
    const QImage maze = thumbnail(0);
    const QVariant unknown = problems();

    rig.document().commit("Wall", Maze::walled());
    rig.waitForProblems(0, "error");
    CHECK(thumbnail(0) != maze);
    rig.keys("Ctrl+Z");
    rig.waitForProblems(0, "No problems");
    CHECK(thumbnail(0) == maze);

    rig.put("art/textures/mine.png", pictureFile(kPureRed));
    Rig::waitFor([&] { return problems() != unknown; });
    rig.putLevel("hall.level", sampleLevel("maze"));
    Rig::waitFor([&] { return thumbnail(1) == maze; });
}

TEST_CASE("Project: missing files are named, the rest opens, and locating one finds its neighbours") {
    ProjectRig rig;
    rig.putLevel("here.level", sampleLevel("maze"));
    rig.putLevel("new/maps/a.level", {hallOf("MINE")});
    rig.putLevel("new/maps/b.level", {doorLevel()});
    rig.put("new/art/textures/mine.png", pictureFile(kPureRed));
    rig.openProject(R"("resources": ["old/art"],
                       "levels": [{"file": "old/maps/a.level"}, {"file": "here.level"}, {"file": "old/maps/b.level"}])");
    CHECK(rig.document().origin().title == "here");
    CHECK(dynamic_cast<QLabel&>(rig.widget("project.missing")).text() == "Missing: art, a.level, b.level");
    rig.clickLevel(0);
    rig.onFileDialog(rig.at("new/maps/a.level"));
    rig.keys("Return");
    CHECK_THAT(rig.notice(), mentions("2 more"));
    CHECK(rig.stored().resources == std::vector{rig.folder / "new/art"});
    CHECK(rig.stored().levels[2].file == rig.folder / "new/maps/b.level");
    CHECK_FALSE(rig.window().registry()["project.locate"].isEnabled());
    rig.clickLevel(0);
    rig.keys("Return");
    rig.waitForWall(kPureRed);
}

TEST_CASE("Project: its levels have its game and port however they are opened, and that is no edit") {
    ProjectRig rig;
    rig.window().start({rig.putLevel("early.level", {doorLevel()})});
    const editor::Document& early = rig.document();
    const QString late = rig.putLevel("late.wad", {doorLevel()});
    rig.openProject(R"("game": "doom", "port": "mbf21", "levels": [{"file": "early.level"}, {"file": "late.wad"}])");
    rig.window().start({late});
    const editor::Document& opened = rig.document();
    REQUIRE(&opened != &early);
    const auto allAre = [&](const char* port) {
        for (const editor::Document* each : {&early, &opened}) {
            CHECK(each->profile().choice.game == "doom");
            CHECK(each->profile().choice.port == port);
            CHECK_FALSE(each->modified());
            CHECK_FALSE(each->history().canUndo());
        }
    };
    allAre("mbf21");
    CHECK(opened.resources()->files.front() == freedoomPath(1));

    rig.onDialog([&](QDialog& dialog) {
        rig.type("Moon");
        auto* port = dialog.findChild<QComboBox*>("setup.port");
        port->setCurrentIndex(port->findData("boom"));
        rig.keys("Return");
    });
    rig.trigger("project.resources");
    allAre("boom");
    CHECK(rig.stored().title == "Moon");
    CHECK(rig.stored().port == "boom");
}

TEST_CASE("Project: Save As asks which file the project is to have, and the copy keeps its pictures") {
    const auto [answer, files] = GENERATE(table<QMessageBox::StandardButton, std::string>(
        {{QMessageBox::Yes, "copy"}, {QMessageBox::Apply, "hall copy"}, {QMessageBox::Cancel, "hall"}}));
    ProjectRig rig;
    rig.putLevel("hall.level", {hallOf("MINE")});
    rig.put("art/textures/mine.png", pictureFile(kPureRed));
    rig.openProject(R"("resources": ["art"], "levels": [{"file": "hall.level", "title": "Hall"}])");
    rig.onFileDialog(rig.at("copy.level"));
    rig.onMessageBox(answer);
    rig.keys("Ctrl+Shift+S");
    Rig::waitFor([&] { return !rig.lastMessage.empty(); });
    QCoreApplication::processEvents();
    CHECK(rig.storedFiles() == files);
    CHECK(rig.stored().levels[0].title == "Hall");
    rig.keys("Ctrl+W");
    rig.window().start({rig.at("copy.level")});
    rig.waitForWall(kPureRed);
}

TEST_CASE("Project: a map of a PK3 has the mod's title, and is followed when it is renamed") {
    ProjectRig rig;
    const std::string map = contentOf(rig.putLevel("map.wad", {doorLevel()}).toStdString());
    rig.putZip("mod.pk3", {{"maps/map01.wad", map}, {"umapinfo.txt", "map MAP01 { levelname = \"The Door\" }"}});
    rig.openProject(R"("port": "boom", "levels": [{"file": "mod.pk3", "map": "MAP01"}])");
    CHECK(rig.document().profile().choice.port == "boom");
    Rig::waitFor([&] { return rig.levels().item(0)->text() == "The Door"; });
    must(editor::renameMap(rig.workspace(), rig.document(), "MAP09", editor::runAtOnce));
    CHECK(rig.stored().levels[0].map == "MAP09");
    CHECK(must(project::loadLevel(rig.stored(), rig.stored().levels[0])).level.name == "MAP09");
}

TEST_CASE("Project: a build asks about errors, and about an output outside the folder that this user never chose") {
    ProjectRig rig;
    const std::string outside = rig.path("outside.wad").toStdString();
    openThreeLevels(rig, fmt::format(R"("output": "{}", )", outside));
    rig.onDialog(&QDialog::reject);
    rig.keys("F7");
    CHECK_FALSE(QFileInfo::exists(outside.c_str()));
    rig.onFileDialog(outside.c_str());
    rig.keys("F7");
    const std::string first = contentOf(outside);

    rig.document().commit("Wall", Maze::walled());
    rig.onMessageBox(QMessageBox::Cancel);
    rig.keys("F7");
    CHECK_THAT(rig.lastMessage, mentions("cannot be played"));
    CHECK(contentOf(outside) == first);
    rig.keys("Ctrl+Z");
    rig.document().commit("Eat", withoutAPellet(rig.document().maze()));
    rig.keys("F7");
    CHECK_THAT(rig.notice(), mentions("Built outside.wad"));
}

TEST_CASE("Project: the board's list is kept between dialogs and runs, and becomes a project") {
    ProjectRig rig;
    rig.window().start({rig.putLevel("one.level", sampleLevel("maze"))});
    CHECK(inBoardExport(rig) == "one;");
    rig.workspace().open(sampleLevel("maze-rings"), {"loose"});
    CHECK(inBoardExport(rig, [&] {
              rig.onFileDialog(rig.at("one.level"));
              rig.clickOn(rig.widget("export.add-file"));
              rig.clickOn(rig.widget("export.up"));
          }) == "loose;");
    CHECK(inBoardExport(rig) == "one;loose;");
    rig.onFileDialog(rig.at("two.level"));
    rig.keys("Ctrl+S");

    rig.restart();
    CHECK(inBoardExport(rig, [&] {
              rig.onFileDialog(rig.at("moon"));
              rig.clickOn(rig.widget("export.project"));
          }) == "one;two;");
    CHECK(rig.storedFiles() == "one two");
    rig.clickLevel(0);
    rig.keys("Alt+Down");
    CHECK(inBoardExport(rig) == "two;one;");
}

TEST_CASE("the picture of the Project dock", "[.picture]") {
    ProjectRig rig;
    rig.putLevel("landing.level", sampleLevel("showcase"));
    rig.putLevel("harbour.level", sampleLevel("maze-harbour"));
    rig.putLevel("rings.level", sampleLevel("maze-rings"));
    rig.putLevel("depot.wad", {freedoomMap("MAP01")});
    rig.putLevel("vault.level",
                 {Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 64, 512, 192)}).level()});
    rig.openProject(R"("title": "Moon Base", "output": "moon.wad", "levels": [
        {"file": "depot.wad", "map": "MAP01", "title": "The Depot"}, {"file": "landing.level", "title": "Landing Pad"},
        {"file": "harbour.level", "title": "Harbour"}, {"file": "rings.level", "title": "Rings"},
        {"file": "vault.level", "title": "The Vault"}])");
    rig.waitForProblems(4, "error");
    rig.window().plan().setFocus();
    rig.keys("Home");
    rig.photograph("project");
}
