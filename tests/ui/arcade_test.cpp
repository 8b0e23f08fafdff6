// The whole arcade game in the window: its settings in the Inspector, and rounds that follow each other.
#include "rig.h"
#include "ui/maze/art/play_art.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QScrollArea>

using namespace sw;
using namespace sw::test;

TEST_CASE("arcade: a new maze has the Full arcade preset, and the Inspector sets each setting in its unit") {
    Rig rig;
    rig.trigger("file.new-maze");
    const auto rules = [&] { return rig.document().maze().rules(); };
    const auto textOf = [&](const char* id) { return dynamic_cast<QAbstractSpinBox&>(rig.widget(id)).text(); };
    const auto scrolledTo = [&](const char* id) -> QWidget& {
        QWidget& field = rig.widget(id);
        for (QScrollArea* area : rig.window().findChildren<QScrollArea*>())
            if (area->isAncestorOf(&field))
                area->ensureWidgetVisible(&field);
        return field;
    };
    const auto press = [&](const char* id) { rig.clickOn(scrolledTo(id), {8, 8}); };
    const auto enter = [&](const char* id, const char* text) {
        scrolledTo(id);
        rig.enter(id, text);
    };
    CHECK(rules() == MazeRules::fullArcade());
    CHECK(dynamic_cast<QComboBox&>(rig.widget("maze.preset")).currentText() == "Full arcade");
    CHECK(textOf("maze.ghost1.speed") == "5.5 cells/s");

    press("maze.extras");
    press("maze.times");
    for (const char* id : {"maze.fruit", "maze.rising", "maze.speedUp", "maze.earlyTurns"})
        press(id);
    enter("maze.extraLife", "0");
    CHECK(rules() == MazeRules::arcade());

    enter("maze.speed", "7.3 cells/s");
    enter("maze.fright", "4");
    enter("maze.chase2", "30 s");
    enter("maze.scatter4", "0");
    CHECK(rules() == MazeRules{.playerSpeed = 73, .frightSeconds = 4, .periodSeconds = {7, 20, 7, 30, 5, 20, 0}});
    CHECK(textOf("maze.fright") == "4 s");
    enter("maze.fright", "31");
    CHECK_THAT(rig.notice(), mentions("0 to 30 seconds"));
}

TEST_CASE("arcade: a win leads on to a harder round with the score and the lives, and F9 starts from the first") {
    MazeRules rules = MazeRules::fullArcade();
    rules.extraLifeScore = 10;
    Rig rig;
    rig.load(Maze::walled(5, 5)
                 .with(std::array{CellPos{1, 2}, CellPos{2, 2}}, Cell::Pellet)
                 .with(std::array{CellPos{3, 2}}, Cell::Player)
                 .withRules(rules));
    const editor::MazePlay& play = rig.window().view().play();
    rig.keys("F9");
    for (int step = 0; step < 3; ++step)
        rig.keys(".");
    REQUIRE(ui::headline(play) == "Maze cleared!");

    rig.keys(".");
    const pacman::PacmanState next = play.game()->state();
    CHECK((next.round == 2 && next.lives == 4 && next.pelletsLeft == 2));
    CHECK(next.totalScore() == 20 + 100);
    CHECK(next.fruit.kind == Fruit::Strawberry);
    CHECK(play.game()->rules().playerSpeed > rules.playerSpeed);

    rig.keys("Esc");
    rig.keys("F9");
    CHECK((play.game()->state().round == 1 && play.game()->state().totalScore() == 0));
}
