#include "check/bot_survey.h"
#include "edit/maze_generator.h"
#include "match.h"
#include "support/catch.h"
#include "support/sample_packs.h"

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;
using check::BotSurvey;

namespace {

BotSurvey surveyOf(const Maze& maze, int games) {
    BotSurvey survey = must(BotSurvey::of(maze));
    while (survey.games() < games)
        survey.playGame();
    return survey;
}

Maze classicWithGhostSpeed(int speed) {
    MazeRules rules = MazeRules::fullArcade();
    for (GhostRules& ghost : rules.ghosts)
        ghost.speed = static_cast<std::uint8_t>(speed);
    return sampleLevel("maze").maze()->withRules(rules);
}

} // namespace

TEST_CASE("bot: it wins less often as the ghosts get faster") {
    const int slow = surveyOf(classicWithGhostSpeed(35), 40).winPercent();
    const int usual = surveyOf(classicWithGhostSpeed(55), 40).winPercent();
    const int fast = surveyOf(classicWithGhostSpeed(80), 40).winPercent();
    CAPTURE(slow, usual, fast);
    CHECK((slow > usual && usual >= 50 && fast <= 20));
}

TEST_CASE("bot: its figures depend on the maze alone, and a game that is stopped does not count") {
    const Maze maze = classicWithGhostSpeed(60);
    BotSurvey interrupted = surveyOf(maze, 4);
    std::stop_source stop;
    stop.request_stop();
    interrupted.playGame(stop.get_token());
    CHECK(interrupted.games() == 4);
    interrupted.playGame();
    CHECK(interrupted.details() == surveyOf(maze, 5).details());
}

TEST_CASE("bot: it dies where a ghost bars the only way") {
    const Maze maze = mazeOf("%%%%%%%%%/%P     G%/%%%%%%%.%/%%%%%%%%%/%%%%%%%%%").withRules(oneGhost(Behaviour::Wave));
    const BotSurvey survey = surveyOf(maze, 5);
    CHECK((survey.wins() == 0 && survey.livesLost() == 15 && !survey.secondsToWin()));
    for (const check::BotDeaths& deaths : survey.deaths())
        CHECK((deaths.cell.row == 1 && deaths.cell.column <= 4));
}

TEST_CASE("bot: without ghosts it clears any maze, and in the time of the walk") {
    const MazeRules alone{.ghostCount = 0};
    std::vector<CellPos> farCorner{{253, 253}};
    const Maze hall =
        Maze::walled(255, 255).with(std::array{CellPos{1, 1}}, Cell::Player).with(farCorner, Cell::Pellet);
    const BotSurvey crossed = surveyOf(hall.withRules(alone), 1);
    // It is 504 cells at 6 a second, and the bot needs some seconds to see so far.
    CHECK((crossed.secondsToWin() >= 84 && crossed.secondsToWin() <= 130));
    CHECK(surveyOf(edit::generateMaze(64, 64, 1).withRules(alone), 1).wins() == 1);
}

TEST_CASE("bot: every game in a random maze ends by itself, under any rules") {
    std::mt19937 dice(7);
    int played = 0;
    while (played < 150) {
        MazeRules rules = std::array{MazeRules::arcade(), MazeRules::fullArcade(), MazeRules::wave()}[played % 3];
        rules.playerSpeed = static_cast<std::uint8_t>(kMinSpeed + dice() % (kMaxSpeed - kMinSpeed + 1));
        rules.ghostCount = static_cast<std::uint8_t>(dice() % (kMaxGhosts + 1));
        Result<BotSurvey> survey = BotSurvey::of(randomMaze(dice).withRules(rules));
        if (!survey)
            continue;
        survey->playGame();
        CAPTURE(++played);
        CHECK(survey->stalls() == 0);
        CHECK((survey->wins() == 1 || survey->livesLost() >= rules.lives));
    }
}

TEST_CASE("bot: a maze that cannot be won is not surveyed") {
    CHECK(BotSurvey::of(corridor("%P..%")).error().message == "the player cannot reach every pellet");
    CHECK(BotSurvey::of(Maze::walled()).error().message == "the maze needs one player start");
}

TEST_CASE("bot: it goes for fruit, and early turns save it time") {
    MazeRules rules{.ghostCount = 0, .fruit = true};
    const Maze maze = classicWithGhostSpeed(55);
    const BotSurvey withFruit = surveyOf(maze.withRules(rules), 10);
    rules.fruit = false;
    const BotSurvey plain = surveyOf(maze.withRules(rules), 10);
    rules.earlyTurns = true;
    CHECK(withFruit.meanScore() >= plain.meanScore() + 100);
    CHECK(surveyOf(maze.withRules(rules), 10).secondsToWin() < plain.secondsToWin());
}
