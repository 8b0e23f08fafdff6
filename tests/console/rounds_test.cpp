// A maze's rounds on the board, alone and in a campaign, and its settings in the save log.
#include "board.h"
#include "console/screens.h"
#include "support/sample_campaign.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

/// It wins itself, for 20 points.
Level risingMaze(std::uint16_t extraLifeScore) {
    return {twoPelletMaze().maze()->withRules(
        {.ghostCount = 0, .extraLifeScore = extraLifeScore, .risingDifficulty = true})};
}

void winRound(Board& board) {
    CampaignPlayer(board.finger, board.state()).winMaze();
}

} // namespace

TEST_CASE("a maze's round is its place in the campaign, also after Continue, and the extra life comes once") {
    Board board(campaignOf({{risingMaze(30)}, {risingMaze(30)}, {risingMaze(30)}}));
    board.finger.calibrate();
    board.finger.tap(rowAt(0));
    winRound(board);
    CHECK(board.pacman().lives == 3);
    board.finger.tap(rowAt(4));
    winRound(board);
    CHECK(board.pacman().lives == 4);

    board.reboot();
    board.finger.tap(rowAt(0));
    CHECK(board.pacman().round == 3);
    winRound(board);
    CHECK(board.pacman().lives == 4);
    CHECK(board.state().score() == 60);
}

TEST_CASE("a sector level's tally earns the extra life of the maze after it") {
    Board board(campaignOf({{Level{liftLevel()}}, {risingMaze(1000)}}));
    board.finger.calibrate();
    board.finger.tap(rowAt(0));
    CampaignPlayer(board.finger, board.state()).walkToExit();
    REQUIRE(board.state().score() >= 1000);
    board.finger.tap(rowAt(4));
    winRound(board);
    CHECK(board.pacman().lives == 4);
}

TEST_CASE("a maze by itself goes on to a next round only with rising difficulty, and its best score is the sum") {
    Board board(packOf({{risingMaze(0)}, {twoPelletMaze()}}));
    board.play(0);
    winRound(board);
    board.finger.tap(rowAt(4));
    CHECK(board.pacman().round == 2);
    winRound(board);
    CHECK(board.state().saves.highScore(board.state().maze) == 40);

    board.finger.tap(rowAt(4));
    board.finger.tap(kPauseButton);
    board.finger.tap(rowAt(4));
    CHECK((board.pacman().round == 1 && board.state().score() == 0));

    board.play(1);
    winRound(board);
    board.finger.tap(rowAt(4));
    CHECK((board.pacman().round == 1 && board.state().score() == 0));
}

TEST_CASE("the largest saved maze keeps the arcade's settings, and has a score apart from one without them") {
    StrictFlash flash;
    Saves saves(flash);
    pack::SavedMaze maze{pack::kMaxMazeSide, pack::kMaxMazeSide};
    REQUIRE(saves.saveHighScore(maze, 50));
    maze.rules = MazeRules::fullArcade();
    maze.rules.periodSeconds[6] = 99;
    CHECK(saves.highScore(maze) == 0);
    REQUIRE(saves.save(0, maze));
    pack::SavedMaze loaded;
    REQUIRE(Saves(flash).load(0, loaded));
    CHECK(loaded.rules == maze.rules);
}
