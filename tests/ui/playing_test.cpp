#include "formats/level_file.h"
#include "level/vectors.h"
#include "render/maze_art.h"
#include "render/maze_painter.h"
#include "rig.h"
#include "ui/maze/art/play_art.h"
#include "ui/maze/ray_steps_overlay.h"
#include "ui/view/picture.h"

#include <QTest>

using namespace sw;
using namespace sw::test;
using pacman::Direction;
using pacman::Phase;

namespace {

/// A ring of corridor. The player starts in its south side, facing west.
Maze ring(std::uint8_t ghosts = 0) {
    std::vector<CellPos> island;
    for (int column = 2; column <= 4; ++column)
        island.insert(island.end(), {{column, 2}, {column, 3}});
    MazeRules rules = MazeRules::wave();
    rules.ghostCount = ghosts;
    rules.lives = 1;
    return Maze::walled(7, 6)
        .with(island, Cell::Wall)
        .with(std::array{CellPos{1, 4}, CellPos{1, 1}}, Cell::Pellet)
        .with(std::array{CellPos{2, 4}}, Cell::Player)
        .with(std::array{CellPos{5, 1}}, Cell::Ghost)
        .withRules(rules);
}

editor::MazePlay& playOf(Rig& rig) {
    return rig.window().view().play();
}

const pacman::PacmanState& stateOf(Rig& rig) {
    REQUIRE(playOf(rig).game());
    return playOf(rig).game()->state();
}

/// Leaves the game paused at its first move.
void startPaused(Rig& rig) {
    rig.keys("F9");
    rig.keys(".");
    REQUIRE(stateOf(rig).phase == Phase::Playing);
}

} // namespace

TEST_CASE("a maze is won from the plan with compass keys, and playing changes neither document nor camera") {
    Rig rig;
    rig.load(ring());
    const Level level = rig.document().committed();
    const editor::EditingCamera camera = rig.document().camera();
    const raster::Frame before = rig.frame();
    const editor::Tool* tool = &rig.workspace().tool();

    rig.keys("F9");
    CHECK(ui::headline(playOf(rig)) == "Ready!");
    rig.keys("W");
    Rig::waitFor([&] { return stateOf(rig).over(); });
    CHECK(ui::headline(playOf(rig)) == "Maze cleared!");
    CHECK(stateOf(rig).score == 20);
    CHECK_FALSE(playOf(rig).running());
    CHECK(rig.frame() != before);

    rig.keys("Return");
    CHECK(stateOf(rig).pelletsLeft == 2);
    rig.keys("S");
    rig.keys("Esc");
    CHECK_FALSE(playOf(rig).game());
    CHECK(rig.document().committed() == level);
    CHECK_FALSE(rig.document().history().canUndo());
    CHECK(rig.document().camera() == camera);
    CHECK(&rig.workspace().tool() == tool);
    CHECK(rig.frame() == before);
}

TEST_CASE("in the 3-D view the keys steer by the way that the player faces, and the camera follows") {
    Rig rig;
    rig.load(ring());
    const editor::EditingCamera camera = rig.document().camera();
    rig.keys("Q");
    startPaused(rig);
    rig.keys("Right");
    rig.keys(".");
    rig.keys(".");
    CHECK(stateOf(rig).player.cell == CellPos{1, 3});
    const Vec2 toPlayer = toVec2(cellCentre(ring(), {1, 3})) - rig.window().view().picture().camera({}).position;
    CHECK(length(toPlayer - heading(playOf(rig).camera().angle) * 28) < 1);
    CHECK(playOf(rig).camera().angle == 90);
    rig.keys("S");
    rig.keys(".");
    CHECK(stateOf(rig).player.cell == CellPos{1, 4});
    rig.keys("A");
    rig.keys(".");
    CHECK(stateOf(rig).player.facing == Direction::East);

    rig.dragOn(rig.window().view(), {50, 50}, {150, 80}, Qt::RightButton);
    rig.click({5.5 * kCellSize, 1.5 * kCellSize});
    rig.keys("Left");
    rig.keys(".");
    CHECK(stateOf(rig).player.facing == Direction::West);
    rig.keys("F9");
    CHECK_FALSE(playOf(rig).game());
    CHECK_FALSE(rig.document().modified());
    CHECK(rig.document().camera() == camera);
}

TEST_CASE("a paused game draws nothing, a step moves everyone one cell, and a ghost ends it") {
    Rig rig;
    rig.load(ring(1));
    startPaused(rig);
    const raster::Frame first = rig.frame();
    const pacman::PacmanState paused = stateOf(rig);
    const std::size_t frames = rig.window().view().framesDrawn();
    QTest::qWait(100);
    CHECK(stateOf(rig) == paused);
    CHECK(rig.window().view().framesDrawn() == frames);
    CHECK_FALSE(rig.window().view().clockRuns());

    rig.keys(".");
    CHECK(stateOf(rig).player.cell == CellPos{1, 4});
    CHECK(stateOf(rig).ghosts[0].cell != paused.ghosts[0].cell);
    CHECK(rig.frame() != first);

    rig.keys("Space");
    CHECK(playOf(rig).running());
    rig.keys("Space");
    CHECK(playOf(rig).paused());
    for (int step = 0; step < 10; ++step)
        rig.keys(".");
    CHECK(ui::headline(playOf(rig)) == "Game over");
    rig.keys("Shift+F9");
    CHECK(stateOf(rig).phase == Phase::Ready);
}

TEST_CASE("the plan follows the player only while some of the maze is out of sight") {
    Rig rig;
    rig.load(ring());
    rig.keys("Home");
    const QPoint corner = rig.pixel({0, 0});
    startPaused(rig);
    rig.keys(".");
    CHECK(rig.pixel({0, 0}) == corner);

    rig.window().plan().fit(Box::around(cellCentre(ring(), {5, 1}), 64 * kUnit), 4);
    rig.keys(".");
    const QPoint player =
        rig.window().plan().viewport().toScreen(cellCentre(ring(), stateOf(rig).player.cell)).toPoint();
    CHECK(rig.window().plan().rect().contains(player));
}

TEST_CASE("painting, undo, another document and closing each stop a game") {
    Rig rig;
    rig.load(ring());
    const auto stops = [&](const std::function<void()>& act) {
        rig.keys("F9");
        REQUIRE(playOf(rig).running());
        act();
        rig.frame();
        return !playOf(rig).game() && !playOf(rig).running();
    };
    CHECK(stops([&] { rig.click({5.5 * kCellSize, 1.5 * kCellSize}); }));
    CHECK(stops([&] { rig.keys("Ctrl+Z"); }));
    CHECK(stops([&] { rig.load(ring(1)); }));
    CHECK(stops([&] { rig.keys("Ctrl+W"); }));
}

TEST_CASE("a maze that cannot be won is refused with the reason") {
    Rig rig;
    rig.load(ring().with(std::array{CellPos{2, 4}}, Cell::Empty));
    rig.keys("F9");
    CHECK_FALSE(playOf(rig).game());
    CHECK_FALSE(rig.window().registry()["play.maze"].isChecked());
    CHECK_THAT(rig.notice(), mentions("no player start"));
}

TEST_CASE("the ray caster's fan ends on the walls, and grows from the left in slow mode") {
    Rig rig;
    rig.load(ring());
    ui::ViewPanel& view = rig.window().view();
    CHECK(view.rayFan().ends.empty());
    rig.keys("Ctrl+R");
    const std::vector<Vec2> ends = view.rayFan().ends;
    CHECK(view.visited().empty());
    REQUIRE(ends.size() > 30);
    for (const Vec2 end : ends) {
        const Vec2 way = (end - view.rayFan().eye) * 0.001F;
        const auto cell = [&](Vec2 at) { return ring().at(cellAt(ring(), Point::nearest(at.x, at.y))); };
        CHECK(cell(end + way) == Cell::Wall);
        CHECK(cell(end - way) != Cell::Wall);
    }
    rig.keys("Q");
    rig.keys("Tab");
    CHECK(view.rayFan().ends.size() < ends.size());
    CHECK(view.rayFan().ends.front() == ends.front());
    Rig::waitFor([&] { return view.rayFan().ends.size() > 3; });
}

TEST_CASE("the chase camera is above the walls and shows the player, by the BSP as by the ray caster") {
    Rig rig;
    rig.load(ring(1));
    startPaused(rig);
    const auto yellow = [&] {
        const raster::Frame frame = rig.frame();
        return std::ranges::count(frame.pixels(), raster::toPixel(render::kPlayerColour));
    };
    const raster::Frame inside = rig.frame();
    CHECK(yellow() == 0);
    rig.keys("J");
    CHECK(rig.window().view().picture().camera({}).z > render::kWallHeight);
    CHECK(yellow() > 500);
    const raster::Frame walked = rig.frame();
    rig.keys("Ctrl+R");
    CHECK(rig.frame() == walked);
    rig.keys("J");
    CHECK(rig.frame() == inside);
}

TEST_CASE("the pointer in the 3-D view picks the column whose steps are counted") {
    Rig rig;
    rig.load(ring());
    rig.document().setCamera({.position = toVec2(cellCentre(ring(), {1, 4})) + Vec2{4, 0}});
    ui::ViewPanel& view = rig.window().view();
    const auto& column = dynamic_cast<ui::RayColumn&>(rig.widget("ray-column"));
    CHECK_FALSE(column.steps());
    const QImage plain = rig.window().plan().grab().toImage();
    rig.keys("Ctrl+Shift+R");
    CHECK(rig.window().plan().grab().toImage() != plain);
    // Straight down the corridor, the wall is 284 units and five edges away. The maze has 28 blocks.
    CHECK(column.steps().value().counts() ==
          QStringList{"Fixed steps of 8 units: 36", "Block intersection: 28 tested, 1 hit", "DDA steps: 5"});

    rig.hoverOn(view, {view.width() - 2, view.height() / 2});
    const ui::RaySteps aside = column.steps().value();
    CHECK(aside.edges.back().y == Approx(kCellSize));
    CHECK(aside.steps.size() < 10);

    rig.document().setCamera({.position = toVec2(cellCentre(ring(), {3, 3}))});
    CHECK_FALSE(column.steps());
}

TEST_CASE("pictures of first person, the chase camera and a ray's steps", "[.picture]") {
    Rig rig;
    rig.window().resize(1500, 900);
    const Maze maze = *formats::LevelFile::open(SECTORWRIGHT_SOURCE_DIR "/tests/bench/maze.level")->load(0)->maze();
    // The player runs west along a corridor, and a ghost waits round the next corner.
    MazeRules rules = MazeRules::wave();
    rules.ghostCount = 2;
    rig.load(maze.with(maze.find(Cell::Ghost), Cell::Empty)
                 .with(std::array{CellPos{4, 10}, CellPos{14, 12}}, Cell::Ghost)
                 .with(maze.find(Cell::Player), Cell::Pellet)
                 .with(std::array{CellPos{11, 13}}, Cell::Player)
                 .withRules(rules));
    rig.keys("Home");
    startPaused(rig);
    for (const char* key : {".", "Down", "."})
        rig.keys(key);
    rig.photograph("first-person", &rig.window().view());
    rig.keys("J");
    rig.photograph("chase-camera", &rig.window().view());
    rig.keys("J");
    rig.keys("Ctrl+Shift+R");
    rig.hoverOn(rig.window().view(), {rig.window().view().width() * 53 / 100, 100});
    rig.photograph("ray-steps");
}

TEST_CASE("picture of a game", "[.picture]") {
    Rig rig;
    rig.window().resize(1500, 900);
    rig.load(*formats::LevelFile::open(SECTORWRIGHT_SOURCE_DIR "/tests/bench/maze.level")->load(0)->maze());
    rig.keys("Home");
    rig.keys("Ctrl+R");
    startPaused(rig);
    for (const char* key : {"Up", "Right"}) {
        rig.keys(key);
        for (int step = 0; step < 5; ++step)
            rig.keys(".");
    }
    rig.photograph("playing");
}
