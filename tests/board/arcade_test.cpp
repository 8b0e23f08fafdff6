// The whole arcade game on the emulated board.
#include "budgets.h"
#include "formats/text/layout.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

TEST_CASE("the board plays fruit, an eaten ghost and the extra life into a next round, as the desktop does") {
    // It wins itself: the player runs west, over the fruit's place and into the frightened ghost.
    MazeRules rules = MazeRules::fullArcade();
    rules.ghostCount = 1;
    rules.ghosts[0].speed = kMinSpeed;
    rules.extraLifeScore = 300;
    const std::string wall(15, '%');
    const Maze maze = must(formats::parseLayout(wall + "\n" + wall + "\n%...G......o.P%\n" + wall + "\n" + wall));
    Twins twins(packOf({{Level{maze.withRules(rules)}}}));
    twins.tap({rowAt(0), rowAt(3)});
    std::uint64_t dearest = 0;
    for (int frame = 0; frame < 100 && twins.shown() == Screen::Playing; ++frame) {
        twins.idle(1);
        dearest = std::max(dearest, twins.board->instructions());
    }
    CHECK(twins.pacman().fruit.eaten == 1);
    CHECK(twins.pacman().ghostsEaten == 1);
    CHECK(dearest < 500'000);
    const int score = twins.state().score();

    twins.tap({rowAt(4)});
    CHECK(twins.pacman().round == 2);
    CHECK(twins.pacman().lives == 4);
    CHECK(twins.state().score() == score);
}
