#include "board.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

struct IdleBoard : Board {
    explicit IdleBoard(std::string bytes) : Board(std::move(bytes)) { console->assumeCalibrated(); }

    /// For at most `seconds`, in frames of 100 ms. Tells whether the screen came up.
    bool idleUntil(Screen wanted, int seconds) {
        for (int frames = 0; frames < 10 * seconds && shown() != wanted; ++frames) {
            finger.inputs.milliseconds += 100 - Finger::kFrameMilliseconds;
            finger.wait();
        }
        return shown() == wanted;
    }
};

} // namespace

TEST_CASE("attract: the pack's mazes are played by turns, with the menu between them, and nothing is saved") {
    IdleBoard board(packOf({{sampleLevel("maze-rings")}, {sampleLevel("five-rooms")}, {sampleLevel("maze-harbour")}}));
    const auto saves = board.flash.words;
    for (const int level : {0, 2, 0}) {
        REQUIRE(board.idleUntil(Screen::Attract, 16));
        CHECK(board.state().attract.level == level);
        board.finger.wait();
        CHECK(board.count(kAccent, {0, 0, 64, kPlayArea.y}) > 500);
        REQUIRE(board.idleUntil(Screen::Menu, 61));
    }
    CHECK(board.flash.words == saves);
}

TEST_CASE("attract: a touch starts the wait anew, and a pack without mazes has no demo") {
    IdleBoard board(samplePack());
    CHECK_FALSE(board.idleUntil(Screen::Attract, 14));
    board.finger.tap(Pixel{120, 20});
    CHECK_FALSE(board.idleUntil(Screen::Attract, 14));
    CHECK(board.idleUntil(Screen::Attract, 2));

    IdleBoard sectors(packOf({{sampleLevel("five-rooms")}}));
    CHECK_FALSE(sectors.idleUntil(Screen::Attract, 20));
}

TEST_CASE("attract: a press or a hold of the button brings the menu back, and chooses nothing there") {
    IdleBoard board(samplePack());
    for (const int milliseconds : {50, kHoldToChoose + 100}) {
        REQUIRE(board.idleUntil(Screen::Attract, 16));
        board.finger.press(milliseconds);
        CHECK((board.shown() == Screen::Menu && !board.state().focus));
    }
}

TEST_CASE("attract: without a pack it plays the built-in maze, and a calibration from there ends in the menu") {
    IdleBoard board("");
    board.finger.wait();
    board.finger.tap(rowAt(5));
    REQUIRE(board.idleUntil(Screen::Attract, 16));
    board.finger.press(kHoldToCalibrate + 100);
    board.finger.calibrate();
    CHECK(board.shown() == Screen::Menu);
}

TEST_CASE("attract: it goes on to the menu when the pack is swapped") {
    IdleBoard board(samplePack());
    board.finger.tap(rowAt(0));
    board.finger.tap(kBackButton);
    REQUIRE(board.idleUntil(Screen::Attract, 16));
    board.console->swapPack(std::as_bytes(std::span(samplePack())));
    board.finger.wait();
    CHECK(board.shown() == Screen::Menu);
}
