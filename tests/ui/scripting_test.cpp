// The window and scripts run one table of operations.
#include "rig.h"
#include "support/process.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QRegularExpression>

#include <set>

using namespace sw;
using namespace sw::test;

namespace {

/// Keeps a level file in step with the window, through the real command line.
struct Twin : Rig {
    void start(const Level::Content& content) {
        load(content);
        window().plan().repaint();
        folder.save("twin.level", {{Level{content}}});
        before = content;
    }
    /// The window has changed the level since the last call, and the script makes the same change.
    void sameAs(std::string_view script) {
        folder.write("twin.jsonl", script);
        const Run run =
            runIn(folder, SECTORWRIGHT_CLI, {"edit", "twin.level", "--script", "twin.jsonl", "-o", "twin.level"});
        INFO(script << "\n" << run.err << workspace().tool().info().id << ": " << notice());
        REQUIRE(run.status == 0);
        const Level::Content now = document().committed().content;
        REQUIRE((now != before));
        REQUIRE((must(firstLevelOf(folder / "twin.level")).content == now));
        before = now;
    }
    At cell(int column, int row) {
        const Point centre = cellCentre(document().maze(), {column, row});
        return {toUnits(centre.x), toUnits(centre.y)};
    }

    ScratchFolder folder;
    Level::Content before;
};

SectorLevel hallWithStage() {
    return Sketch()
        .sector({rectangle(0, 0, 256, 256)}, 0, 96)
        .sector({rectangle(256, 0, 384, 256)}, 16, 72)
        .thing(64, 128)
        .level();
}

} // namespace

TEST_CASE("scripts: the window changes levels only through the table of operations") {
    // Beside the document itself: a file that is read again, a choice of game that spreads to a WAD's other maps,
    // the Inspector's form, whose every field scripts can set, and conversion, by itself or on saving into a WAD, which
    // first asks about its losses.
    const std::set<std::string> others{"document.cpp", "perform.cpp",         "reloading.cpp",    "targets.cpp",
                                       "form.cpp",     "convert_command.cpp", "map_commands.cpp", "maze_reading.cpp"};
    const QRegularExpression change(R"((\.|->)(commit|apply)\(|[dD]ocument_?(\(\))?(\.|->)run\()");
    std::set<std::string> changers;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SECTORWRIGHT_SOURCE_DIR "/editor"))
        if (entry.is_regular_file() && QString::fromStdString(contentOf(entry.path())).contains(change))
            changers.insert(entry.path().filename());
    CHECK(changers.contains("perform.cpp"));
    for (const std::string& file : changers) {
        INFO(file << " must edit through document/perform.h");
        CHECK(others.contains(file));
    }
}

TEST_CASE_METHOD(Twin, "scripts: each drawing tool has an operation that gives the same level") {
    start(hallWithStage());
    keys("Shift+T");
    enter("option.steps", "3");
    drag({192, 0}, {192, -64});
    sameAs(R"({"op": "staircase", "from": [192,0], "to": [192,-64], "steps": 3})");
    keys("Shift+O");
    drag({64, 256}, {128, 288});
    sameAs(R"({"op": "door", "from": [64,256], "to": [128,288]})");
    keys("Ctrl+Shift+D");
    drag({0, 288}, {192, 448});
    sameAs(R"({"op": "rectangle", "from": [0,288], "to": [192,448]})");
    keys("O");
    drag({128, 192}, {224, 224});
    sameAs(R"({"op": "ellipse", "from": [128,192], "to": [224,224]})");
    keys("Shift+A");
    drag({384, 0}, {384, 256});
    click({512, 128});
    sameAs(R"({"op": "arc", "from": [384,0], "through": [512,128], "to": [384,256]})");
    keys("P");
    drag({32, 32}, {96, 96});
    sameAs(R"({"op": "carve", "points": [[32,32], [32,96], [96,96], [96,32]]})");
    keys("S");
    hover({64, 64});
    keys("M");
    sameAs(R"({"op": "fill", "at": [64,64]})");
    keys("Shift+I");
    drag({320, 64}, {320, 160});
    sameAs(R"({"op": "thing", "at": [320,64], "type": 3001, "angle": 90})");
}

TEST_CASE_METHOD(Twin, "scripts: pasting, turning and the other commands on a selection give the same level") {
    start(hallWithStage());
    keys("S");
    click({300, 128});
    keys("Ctrl+C");
    keys("Ctrl+V");
    click({448, 448});
    sameAs(R"({"op": "paste", "sectors": [300,128], "by": [128,320]})");
    keys(",");
    sameAs(R"({"op": "turn", "sectors": [448,448], "way": "left"})");
    keys("Right");
    sameAs(R"({"op": "move", "sectors": {"numbers": [2]}, "by": [32,0]})");
    keys("R");
    drag({608, 448}, {608, 576});
    sameAs(R"({"op": "rotate", "sectors": {"box": [300,300,700,700]}, "degrees": 45})");
    keys("S");
    click({100, 50});
    keys("H");
    sameAs(R"({"op": "mirror", "sectors": [100,50], "way": "east-west"})");
    click({300, 128});
    keys(".");
    sameAs(R"({"op": "turn", "sectors": [300,128], "way": "right"})");
    click({100, 50});
    keys("Ctrl+Shift+C");
    click({480, 448});
    keys("Ctrl+Shift+V");
    sameAs(R"({"op": "paste-properties", "sectors": [480,448], "from": [100,50]})");
    keys("Ctrl+X");
    sameAs(R"({"op": "cut", "sectors": [480,448]})");
    click({300, 128});
    trigger("edit.door");
    sameAs(R"({"op": "make-door", "at": [300,128]})");
    keys("L");
    click({0, 100});
    keys("X");
    sameAs(R"({"op": "make-exit", "at": [0,100]})");
    keys("K");
    sameAs(R"({"op": "split", "at": [0,100]})");
    keys("V");
    click({0, 128});
    keys("Backspace");
    sameAs(R"({"op": "dissolve", "vertices": [[0,128]]})");
}

TEST_CASE_METHOD(Twin, "scripts: edits in the 3-D view and the docks give the same level") {
    start(hallWithStage());
    frame();
    ui::ViewPanel& view = window().view();
    const QPoint farWall = view.rect().center();
    clickOn(view, farWall);
    keys("Ctrl+Left");
    sameAs(R"({"op": "nudge-texture", "at": [384,128], "x": 8})");
    keys("Ctrl+Up");
    sameAs(R"({"op": "slide-texture", "at": [384,128], "part": "middle", "y": 8})");
    keys("Alt+U");
    sameAs(R"({"op": "peg", "at": [384,128], "part": "middle"})");
    keys("F");
    sameAs(R"({"op": "fit-texture", "at": [384,128], "part": "middle"})");
    keys("Ctrl+Left");
    sameAs(R"({"op": "place-texture", "at": [384,128], "part": "middle", "x": 8, "y": 8})");
    keys("Alt+X");
    sameAs(R"({"op": "align", "at": [384,128], "part": "middle", "y": false})");
    keys("Alt+R");
    sameAs(R"({"op": "side", "at": [384,128], "offsetx": 0, "offsety": 0})");
    clickSwatch("Gold");
    sameAs(R"({"op": "paint-walls", "at": [384,128], "material": "gold"})");
    workspace().changeSettings([](editor::Settings& settings) { settings.material = Material::builtIn("moss"); });
    clickOn(view, farWall);
    keys("Ctrl+V");
    sameAs(R"({"op": "paint-surface", "at": [384,128], "part": "middle", "material": "moss"})");
    workspace().changeSettings([](editor::Settings& settings) { settings.material = Material::builtIn("gold"); });
    keys("Ctrl+Shift+V");
    sameAs(R"({"op": "flood-surface", "at": [384,128], "part": "middle", "material": "gold"})");
    wheelOn(view, farWall, -2, Qt::ControlModifier);
    sameAs(R"({"op": "shift", "at": [300,128], "light": -16})");
}

TEST_CASE_METHOD(Twin, "scripts: painting a maze gives the same maze") {
    start(Maze::walled());
    window().plan().fit({{}, Point::units(19 * kCellSize, 21 * kCellSize)}, 1);
    keys("X");
    drag(cell(2, 2), cell(4, 2));
    sameAs(R"({"op": "paint-cells", "at": [[2,2], [3,2], [4,2]], "cell": "wall", "mirror_x": true})");
    keys("X");
    keys("R");
    drag(cell(2, 4), cell(6, 8));
    sameAs(R"({"op": "paint-box", "from": [2,4], "to": [6,8], "cell": "wall"})");
    keys("L");
    drag(cell(2, 12), cell(7, 15));
    sameAs(R"({"op": "paint-line", "from": [2,12], "to": [7,15], "cell": "wall"})");
    keys("F");
    keys("4");
    click(cell(4, 6));
    sameAs(R"({"op": "flood-cells", "at": [4,6], "cell": "power-pellet"})");
    keys("B");
    keys("5");
    drag(cell(9, 9), cell(9, 18));
    sameAs(R"({"op": "paint-cells", "at": [9,18], "cell": "player"})");
    keys("M");
    drag(cell(2, 12), cell(7, 15));
    drag(cell(3, 13), cell(11, 13));
    sameAs(R"({"op": "move-cells", "from": [2,12], "to": [7,15], "at": [10,12]})");
    keys("H");
    sameAs(R"({"op": "move-cells", "from": [10,12], "to": [15,15], "at": [10,12], "flip_x": true})");
    QApplication::clipboard()->setText("o%.\nG  ");
    keys("Ctrl+V");
    click(cell(12, 6));
    sameAs(R"({"op": "paste-cells", "rows": ["o%.", "G  "], "at": [11,5]})");
    keys("Shift+F");
    sameAs(R"({"op": "pellets"})");
    enter("maze.width", "25");
    sameAs(R"({"op": "resize", "width": 25})");
    enter("maze.ghost2.speed", "8");
    sameAs(R"({"op": "rules", "ghost": 2, "speed": 80})");
    onDialog([&](QDialog&) { keys("Return"); });
    trigger("maze.generate");
    sameAs(R"({"op": "generate", "seed": 1})");
    keys("K");
    drag(cell(1, 2), cell(6, 2));
    sameAs(R"({"op": "carve-cells", "at": [[1,2], [6,2]]})");
    keys("Shift+H");
    drag(cell(2, 14), cell(8, 17));
    sameAs(R"({"op": "ghost-house", "from": [2,14], "to": [8,17]})");
    keys("M");
    drag(cell(12, 1), cell(22, 7));
    onDialog([&](QDialog&) { keys("Return"); });
    trigger("maze.generate");
    sameAs(R"({"op": "fill-maze", "from": [12,1], "to": [22,7], "seed": 2})");
    trigger("maze.convert");
    sameAs(R"({"op": "to-sectors"})");
}
