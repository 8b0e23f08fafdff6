#include "document/bot_watch.h"
#include "document/maze_play.h"
#include "edit/maze_generator.h"
#include "edit/paint.h"
#include "formats/level_file.h"
#include "rig.h"
#include "ui/common/clipboard.h"
#include "ui/problems/problems_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QToolBar>

using namespace sw;
using namespace sw::test;
using Cells = std::vector<CellPos>;

namespace {

/// As File > New Maze makes it.
Maze emptyMaze(int width = Maze::kDefaultWidth, int height = Maze::kDefaultHeight) {
    return Maze::walled(width, height).withRules(MazeRules::fullArcade());
}

class Painter : public Rig {
public:
    Painter() { newMaze(); }

    void newMaze() {
        keys("Ctrl+Shift+N");
        window().plan().repaint();
    }
    const Maze& maze() { return document().maze(); }
    At at(CellPos cell) {
        const Point centre = cellCentre(maze(), cell);
        return {toUnits(centre.x), toUnits(centre.y)};
    }
    void dab(CellPos cell, Qt::KeyboardModifiers modifiers = {}) { click(at(cell), modifiers); }
    void stroke(CellPos from, CellPos to, Qt::KeyboardModifiers modifiers = {}) { drag(at(from), at(to), modifiers); }
    /// One drag round corners, by a hand that is a cell off its line half-way along each leg.
    void trace(const Cells& corners) {
        press(at(corners.front()));
        for (std::size_t leg = 1; leg < corners.size(); ++leg) {
            const Cells cells = edit::cellsBetween(corners[leg - 1], corners[leg]);
            const bool across = cells.front().row == cells.back().row;
            for (std::size_t step = 1; step < cells.size(); ++step) {
                const int shake = step > 2 && step == cells.size() / 2 ? 1 : 0;
                hover(at({cells[step].column + (across ? 0 : shake), cells[step].row + (across ? shake : 0)}));
            }
        }
        release(at(corners.back()));
    }
    std::size_t count(Cell kind) { return maze().find(kind).size(); }
    std::size_t steps() { return document().history().position(); }

    std::string problems() {
        const editor::Checker& checker =
            static_cast<ui::ProblemsPanel*>(window().findChild<QWidget*>("problems"))->checker();
        waitFor([&] { return checker.upToDate(); });
        std::string all;
        for (const check::Problem& problem : checker.problems())
            all += problem.message + '\n';
        return all;
    }
};

void paintWholeMaze(Painter& rig) {
    for (const char* key : {"X", "Y", "K"})
        rig.keys(key);
    rig.trace({{3, 7}, {1, 7}, {1, 1}, {5, 1}, {5, 3}, {3, 3}, {3, 9}, {0, 9}});
    rig.trace({{1, 3}, {9, 3}});
    rig.trace({{9, 1}, {7, 1}, {7, 7}, {9, 7}});
    rig.trace({{7, 7}, {5, 7}, {5, 11}, {1, 11}, {1, 9}});
    rig.keys("Shift+H");
    rig.dab({9, 10});
    rig.keys("4");
    rig.dab({1, 3});
    rig.keys("5");
    rig.dab({9, 13});
}

/// The same maze, the long way.
void paintWallByWall(Painter& rig) {
    for (const char* key : {"X", "Y", "R"})
        rig.keys(key);
    const std::vector<std::pair<CellPos, CellPos>> walls{{{2, 2}, {4, 2}}, {{6, 1}, {6, 2}}, {{8, 2}, {9, 2}},
                                                         {{2, 4}, {2, 6}}, {{4, 4}, {6, 6}}, {{8, 4}, {9, 6}},
                                                         {{4, 6}, {4, 8}}, {{1, 8}, {2, 8}}, {{2, 10}, {4, 10}}};
    for (const auto& [from, to] : walls)
        rig.stroke(from, to, Qt::ShiftModifier);
    rig.stroke({6, 8}, {12, 12});
    rig.keys("2");
    rig.dab({0, 9});
    rig.keys("4");
    rig.dab({1, 3});
    rig.keys("Y");
    rig.keys("7");
    rig.dab({9, 8});
    rig.keys("6");
    rig.stroke({7, 10}, {8, 10});
    rig.keys("5");
    rig.dab({9, 13});
    rig.keys("Shift+F");
}

} // namespace

TEST_CASE("maze: one is painted with mirrors, mended, played and exported within 25 actions") {
    Painter rig;
    paintWholeMaze(rig);
    CHECK(rig.problems().empty());
    const Maze painted = rig.maze();

    rig.keys("1");
    rig.dab({2, 1});
    rig.dab({1, 2});
    CHECK(rig.problems().find("reach") != std::string::npos);
    rig.keys("3");
    rig.dab({2, 1});
    rig.dab({1, 2});
    CHECK(rig.problems().empty());

    rig.keys("F9");
    const editor::MazePlay& play = rig.window().view().play();
    Rig::waitFor([&] { return play.game() && play.game()->state().score > 0; });
    rig.keys("F9");
    rig.onFileDialog(rig.path("painted.lay"));
    rig.keys("Ctrl+E");
    CHECK(rig.actionCount <= 25);
    const auto file = formats::LevelFile::open(rig.path("painted.lay").toStdString());
    REQUIRE(file.has_value());
    CHECK(file->load(0)->maze()->withRules(painted.rules()) == painted);

    rig.newMaze();
    rig.keys("X");
    rig.keys("Y");
    rig.keys("1");
    paintWallByWall(rig);
    CHECK(rig.maze() == painted);
}

TEST_CASE("maze: a corridor is carved in one step, can be pulled back, and spares the starts") {
    Painter rig;
    rig.keys("5");
    rig.dab({4, 3});
    rig.keys("K");
    rig.trace({{3, 3}, {12, 3}, {6, 3}, {6, 5}});
    CHECK(rig.maze().find(Cell::Pellet) == Cells{{3, 3}, {5, 3}, {6, 3}, {6, 4}, {6, 5}});
    CHECK(rig.maze().at(4, 3) == Cell::Player);
    CHECK(rig.count(Cell::Empty) == 0);
    CHECK(rig.steps() == 2);
}

TEST_CASE("maze: a ghost house is dragged to any size, and a click at the edge puts it inside the maze") {
    Painter rig;
    rig.keys("Shift+H");
    rig.stroke({9, 12}, {4, 10});
    CHECK(rig.maze().find(Cell::GhostDoor) == Cells{{6, 10}, {7, 10}});
    CHECK(rig.maze().find(Cell::Ghost) == Cells{{5, 11}, {6, 11}, {7, 11}, {8, 11}});
    rig.keys("Ctrl+Z");
    rig.dab({18, 0});
    CHECK(rig.maze().find(Cell::GhostDoor) == Cells{{15, 0}});
}

TEST_CASE("maze: each tool previews, can be cancelled, and makes one undo step") {
    Painter rig;
    const auto [key, pellets] =
        GENERATE(table<const char*, std::size_t>({{"B", 8}, {"L", 8}, {"R", 14}, {"F", 17 * 19}}));
    rig.keys("3");
    rig.keys(key);
    rig.press(rig.at({2, 2}));
    rig.hover(rig.at({6, 5}));
    CHECK(rig.document().shown().maze()->find(Cell::Pellet).size() == pellets);
    CHECK(rig.count(Cell::Pellet) == 0);
    rig.keys("Esc");
    rig.release(rig.at({6, 5}));
    CHECK(*rig.document().shown().maze() == emptyMaze());
    rig.stroke({2, 2}, {6, 5});
    CHECK(rig.count(Cell::Pellet) == pellets);
    CHECK(rig.steps() == 1);
}

TEST_CASE("maze: the brush draws lines with Shift, picks with the right button, and the eraser empties") {
    Painter rig;
    auto& toolbar = dynamic_cast<QToolBar&>(rig.widget("toolbar"));
    rig.clickOn(*toolbar.widgetForAction(&rig.window().registry()["cell.power-pellet"]));
    rig.dab({2, 2});
    rig.dab({2, 6}, Qt::ShiftModifier);
    CHECK(rig.count(Cell::PowerPellet) == 5);
    rig.keys("E");
    rig.stroke({2, 3}, {2, 6});
    CHECK(rig.maze().find(Cell::PowerPellet) == Cells{{2, 2}});
    rig.click(rig.at({0, 0}), {}, Qt::RightButton);
    rig.dab({5, 5});
    CHECK(rig.maze().at(5, 5) == Cell::Wall);
}

TEST_CASE("maze: mirrors reflect everything but the player start") {
    Painter rig;
    for (const char* key : {"X", "Y", "5"})
        rig.keys(key);
    rig.stroke({1, 0}, {2, 3});
    CHECK(rig.maze() == emptyMaze().with(Cells{{2, 3}}, Cell::Player));
    rig.keys("6");
    rig.dab({16, 17});
    CHECK(rig.maze().find(Cell::Ghost) == Cells{{16, 3}, {2, 17}, {16, 17}});
    CHECK(rig.maze().at(2, 3) == Cell::Player);
}

TEST_CASE("maze: selected cells are moved, flipped, cut, pasted into another maze and emptied") {
    Painter rig;
    rig.keys("3");
    rig.dab({2, 2});
    rig.keys("M");
    rig.stroke({2, 2}, {4, 3});
    rig.stroke({3, 2}, {6, 7});
    CHECK(rig.maze().find(Cell::Pellet) == Cells{{5, 7}});
    rig.keys("H");
    rig.keys("V");
    CHECK(rig.maze().find(Cell::Pellet) == Cells{{7, 8}});
    rig.keys("Ctrl+X");
    CHECK(rig.maze() == emptyMaze());
    CHECK(rig.steps() == 5);

    rig.newMaze();
    rig.keys("Ctrl+V");
    rig.keys("H");
    rig.dab({10, 10});
    CHECK(rig.maze().find(Cell::Pellet) == Cells{{9, 10}});
    CHECK(rig.steps() == 1);
    rig.keys("Del");
    CHECK(rig.maze() == emptyMaze());
}

TEST_CASE("maze: rows of text paste as cells, and other text is refused with its place") {
    Painter rig;
    QApplication::clipboard()->setText("\uFEFFo%.\r\nG\r\n\r\n");
    rig.keys("Ctrl+V");
    rig.dab({5, 5});
    CHECK(edit::lift(rig.maze(), {{4, 4}, 3, 2}) ==
          edit::Patch{{Cell::PowerPellet, Cell::Wall, Cell::Pellet}, {Cell::Ghost, Cell::Empty, Cell::Empty}});
    QApplication::clipboard()->setText("11\n01");
    CHECK(ui::takeCellsFromClipboard().value() == edit::Patch{{Cell::Wall, Cell::Wall}, {Cell::Empty, Cell::Wall}});
    QApplication::clipboard()->setText("%%\r\n%x");
    rig.keys("Ctrl+V");
    CHECK(rig.notice().find("row 2: \"x\" in column 2") != std::string::npos);
    QApplication::clipboard()->setText(QString(20, '%'));
    rig.keys("Ctrl+V");
    CHECK(rig.notice().find("20 by 1 cells do not fit") != std::string::npos);
    CHECK(rig.steps() == 1);
}

TEST_CASE("maze: the generator previews its seed and size, and the result converts to sectors") {
    Painter rig;
    const Maze wanted = edit::generateMaze(28, 21, 42).withRules(MazeRules::fullArcade());
    for (const char* answer : {"Esc", "Return"}) {
        CHECK(*rig.document().shown().maze() == emptyMaze());
        rig.onDialog([&](QDialog&) {
            rig.keys("Ctrl+A");
            rig.type("42");
            rig.keys("Tab");
            rig.type("28");
            CHECK(*rig.document().shown().maze() == wanted);
            rig.keys(answer);
        });
        rig.keys("Ctrl+G");
    }
    CHECK(rig.maze() == wanted);
    rig.trigger("maze.convert");
    CHECK(rig.workspace().documents().size() == 2);
    CHECK(rig.level().lines().size() == toSectors(wanted).lines().size());
}

TEST_CASE("maze: the generator previews its style, and offers it again with the next seed") {
    Painter rig;
    const edit::MazeStyle style{.density = 40, .loops = 90, .tunnels = 2, .symmetry = {true, true}};
    rig.onDialog([&](QDialog&) {
        for (const auto& [key, text] : {std::pair("Alt+D", "40"), {"Alt+L", "90"}, {"Alt+T", "2"}}) {
            rig.keys(key);
            rig.type(text);
        }
        rig.keys("Tab");
        rig.keys("End");
        CHECK(*rig.document().shown().maze() ==
              edit::generateMaze(19, 21, 1, style).withRules(MazeRules::fullArcade()));
        rig.keys("Return");
    });
    rig.keys("Ctrl+G");
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.keys("Ctrl+G");
    CHECK(rig.maze() == edit::generateMaze(19, 21, 2, style).withRules(MazeRules::fullArcade()));
}

TEST_CASE("maze: the generator finishes what is drawn, fills a selection, and says why it cannot") {
    Painter rig;
    rig.stroke({2, 2}, {5, 2});
    const Maze drawn = rig.maze();
    rig.onDialog([&](QDialog&) {
        rig.keys("Alt+M");
        rig.keys("Down");
        rig.keys("Return");
    });
    rig.keys("Ctrl+G");
    const Maze finished = rig.maze();
    CHECK(finished == edit::finishMaze(drawn, 1, {.tunnels = 0}).value());
    CHECK(rig.problems().empty());

    rig.keys("M");
    rig.stroke({1, 13}, {17, 19});
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.keys("Ctrl+G");
    CHECK(rig.maze() != finished);
    CHECK(rig.maze() == edit::fillArea(finished, {{1, 13}, 17, 7}, 2, {.tunnels = 0}).value());
    CHECK(rig.steps() == 3);

    rig.stroke({1, 1}, {2, 2});
    rig.onDialog([&](QDialog& dialog) {
        CHECK(dialog.findChild<QLabel*>("generate.note")->text().contains("select more"));
        rig.keys("Return");
        CHECK(dialog.isVisible());
        rig.keys("Esc");
    });
    rig.keys("Ctrl+G");
    CHECK(rig.steps() == 3);
}

TEST_CASE("maze: the Inspector sets the size and the rules, and names the limits of a bad value") {
    Painter rig;
    const auto& preset = dynamic_cast<QComboBox&>(rig.widget("maze.preset"));
    rig.enter("maze.width", "31");
    CHECK(rig.maze() == emptyMaze(31, 21));
    rig.enter("maze.height", "256");
    CHECK(rig.notice().find("5 to 255") != std::string::npos);
    rig.enter("maze.speed", "30");
    CHECK(rig.notice().find("1 to 20 cells a second, not 30") != std::string::npos);
    CHECK(preset.currentText() == "Full arcade");
    rig.enter("maze.ghost1.speed", "8");
    CHECK(rig.maze().rules().ghosts[0].speed == 80);
    CHECK(preset.currentIndex() == -1);
    rig.widget("maze.ghost1.behaviour").setFocus();
    rig.keys("Up");
    CHECK(rig.maze().rules().ghosts[0].behaviour == Behaviour::Random);
    rig.widget("maze.preset").setFocus();
    rig.keys("End");
    CHECK(rig.maze().rules() == MazeRules::wave());
    CHECK_FALSE(rig.window().findChild<QWidget*>("maze.ghost2.behaviour")->isVisible());
    CHECK(rig.steps() == 4);
}

TEST_CASE("maze: the Lee wave is warm near the player, cold far off, and absent behind walls") {
    Painter rig;
    rig.keys("R");
    rig.stroke({8, 8}, {10, 10});
    rig.keys("5");
    rig.dab({1, 1});
    rig.keys("O");
    const QImage plan = rig.window().plan().grab().toImage();
    const auto colour = [&](CellPos cell) {
        const At centre = rig.at(cell);
        const QPointF spot = rig.window().plan().viewport().toScreen(centre.x + 16, centre.y - 20);
        return plan.pixelColor((spot * plan.devicePixelRatio()).toPoint());
    };
    CHECK(colour({4, 1}).red() > 2 * colour({4, 1}).blue());
    CHECK(colour({17, 19}).blue() > 2 * colour({17, 19}).red());
    CHECK(colour({9, 9}) == QColor(Qt::black));
}

TEST_CASE("pictures of maze painting", "[.picture]") {
    Painter rig;
    paintWholeMaze(rig);
    rig.keys("Y");
    rig.keys("K");
    rig.hover(rig.at({3, 5}));
    Rig::waitFor([&] { return !rig.window().findChild<editor::BotWatch*>()->busy(); });
    rig.photograph("maze-painting");
    rig.keys("X");
    rig.trigger("sample.maze-harbour");
    rig.keys("O");
    rig.photograph("maze-wave", &rig.window().plan());
}
