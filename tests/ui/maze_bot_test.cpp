// The bot's figures and marks in the window, and the steps of the Lee wave.
#include "document/bot_watch.h"
#include "document/maze_play.h"
#include "formats/text/layout.h"
#include "plan_art/maze_plan.h"
#include "rig.h"
#include "support/freedoom.h"

#include <QLabel>

using namespace sw;
using namespace sw::test;

namespace {

/// A ghost bars the way to the one pellet, and corners the player.
class BarredMaze : public Rig {
public:
    BarredMaze() {
        const Maze maze = must(formats::parseLayout("%%%%%%%%%\n%%%%%%%%%\n%P     G%\n%%%%%%%.%\n%%%%%%%%%"));
        load(maze.withRules(MazeRules::wave()));
        window().plan().fit();
    }

    editor::BotWatch& bot() { return *window().findChild<editor::BotWatch*>(); }
    std::string text(const QString& label) { return static_cast<QLabel&>(widget(label)).text().toStdString(); }
    std::string verdict() {
        waitFor([&] { return !bot().busy(); });
        return text("bot.verdict");
    }
    At at(CellPos cell) {
        const Point centre = cellCentre(document().maze(), cell);
        return {toUnits(centre.x), toUnits(centre.y)};
    }
    /// Beside what stands in the cell.
    QColor colour(CellPos cell) {
        const QImage plan = window().plan().grab().toImage();
        const QPointF spot = window().plan().viewport().toScreen(at(cell).x, at(cell).y - 29);
        return plan.pixelColor((spot * plan.devicePixelRatio()).toPoint());
    }
};

} // namespace

TEST_CASE_METHOD(BarredMaze, "bot: the Inspector's figures follow each edit, and wait for a stroke to end") {
    CHECK(verdict() == "The bot wins 0% of 200 games");
    keys("2");
    press(at({7, 2}));
    CHECK_FALSE(bot().busy());
    release(at({7, 2}));
    CHECK(verdict() == "The bot wins 100% of 200 games");
    CHECK(text("bot.details").starts_with("0:03 to win"));
    keys("1");
    click(at({4, 2}));
    CHECK(verdict() == "The bot cannot play yet");
    CHECK(text("bot.details") == "The player cannot reach every pellet");
}

TEST_CASE_METHOD(BarredMaze, "bot: the plan shows where it dies, unless that is switched off or a game is on") {
    verdict();
    const CellPos deadliest = bot().survey()->deaths().front().cell;
    const auto isMarked = [&] { return colour(deadliest).red() > colour(deadliest).green() + 50; };
    CHECK(isMarked());
    keys("F9");
    CHECK_FALSE(isMarked());
    keys("F9");
    clickOn(widget("bot.deaths"), {8, widget("bot.deaths").height() / 2});
    CHECK_FALSE(isMarked());
    restart();
    CHECK_FALSE(workspace().settings().botDeaths);
}

TEST_CASE_METHOD(BarredMaze, "bot: it can be watched, and an arrow key takes the game over") {
    keys("2");
    click(at({7, 2}));
    const editor::MazePlay& play = window().view().play();
    clickOn(widget("bot.watch"));
    for (int step = 0; step < 9; ++step)
        keys(".");
    CHECK(play.game()->state().phase == pacman::Phase::Won);
    keys("Return");
    CHECK(play.botPlays());
    keys("Left");
    CHECK((play.game() && !play.botPlays()));
}

TEST_CASE_METHOD(BarredMaze, "wave: it is stepped ring by ring both ways, and then the way back is traced") {
    const auto isReached = [&](CellPos cell) { return colour(cell).lightness() > 20; };
    for (int step = 0; step <= 3; ++step)
        keys("]");
    CHECK(text("wave.caption") == "Ring 3 of 7");
    CHECK((isReached({4, 2}) && !isReached({5, 2})));
    keys("[");
    CHECK((text("wave.caption") == "Ring 2 of 7" && !isReached({4, 2})));

    keys("Shift+O");
    waitFor([&] { return text("wave.caption") == "Way back, 6 of 6"; });
    keys("]");
    CHECK(text("wave.caption") == "Whole wave");
}

TEST_CASE("a picture of the bot's figures and deaths", "[.picture]") {
    Rig rig;
    rig.trigger("sample.maze");
    Rig::waitFor([&] { return !rig.window().findChild<editor::BotWatch*>()->busy(); });
    rig.photograph("maze-bot");
}
