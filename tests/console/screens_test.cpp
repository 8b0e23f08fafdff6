#include "board.h"
#include "support/door_level.h"

#include <set>

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

constexpr Pixel kTopZone{120, 50};
constexpr Pixel kRightZone{200, 160};

/// From the menu of `samplePack`, with no saved maze.
void openSmallMaze(Board& board) {
    board.finger.tap(rowAt(2));
    board.finger.tap(rowAt(0));
}

/// Goes through every screen from a first start, and calls `look` on each.
void tour(Board& board, const std::function<void()>& look) {
    const auto visit = [&](std::initializer_list<Rect> controls, int frames = 0) {
        for (const Rect control : controls)
            board.finger.tap(control);
        board.finger.wait(frames);
        look();
    };
    look();
    board.finger.calibrate();
    visit({});
    visit({rowAt(0)});
    visit({rowAt(3)}, 200);
    visit({kPauseButton});
    visit({rowAt(5), rowAt(0), rowAt(4)}, 30);
    while (board.shown() == Screen::Playing)
        board.finger.wait();
    visit({}, 1);
    visit({rowAt(5), rowAt(1)});
    visit({kPauseButton, rowAt(5), rowAt(5)});
    visit({rowAt(1)});
    visit({kBackButton, rowAt(2)});
    visit({kBackButton, kBackButton, rowAt(2)});
    visit({rowAt(0)});
    visit({editorKey(0, 0)});
    visit({rowAt(2, 0, 2), kPaintKey, editorKey(0, 0), rowAt(0, 1, 2), kPaintKey, editorKey(1, 3)});
    visit({rowAt(1)});
}

} // namespace

TEST_CASE("touch reaches every screen on either kind of panel, and none shows what the frame held before") {
    const bool mirrored = GENERATE(false, true);
    Board board(samplePack(), mirrored);
    Board twin(samplePack(), mirrored);
    board.finger = Finger(
        [&](const Inputs& inputs) {
            board.step(inputs);
            twin.screen->frame.pixels.fill(0xAB);
            twin.step(inputs);
            if (board.frame() != twin.frame())
                FAIL("the frames differ on screen " << static_cast<int>(board.shown()));
        },
        mirrored);
    std::set<Screen> seen;
    tour(board, [&] { seen.insert(board.shown()); });
    CHECK(seen.size() == static_cast<std::size_t>(Screen::EditorMenu) + 1);
    CHECK_THAT(board.message(), mentions("no player start"));
}

TEST_CASE("settings, a score and an edited maze are there after a reboot") {
    Board board(samplePack(), GENERATE(false, true));
    Finger& finger = board.finger;
    finger.calibrate();
    openSmallMaze(board);
    for (const Rect control : {editorKey(1, 2), kPaintKey, editorKey(1, 3), rowAt(0), rowAt(1)})
        finger.tap(control);
    finger.wait(200);
    const int score = board.pacman().score;
    REQUIRE(score > 0);
    for (const Rect control : {kPauseButton, rowAt(5), editorKey(1, 3), rowAt(5), rowAt(5), rowAt(0), rowAt(1),
                               kLargerZones, kBackButton, kBackButton})
        finger.tap(control);

    board.reboot();
    CHECK(board.shown() == Screen::Menu);
    CHECK(board.state().settings.control == Control::Tilt);
    CHECK(board.state().settings.zone == 110);
    finger.tap(rowAt(2));
    CHECK(board.state().maze.at(6, 5) == Cell::Wall);
    CHECK(board.state().saves.highScore(board.state().maze) >= score);

    finger.tap(rowAt(5, 1, 2));
    CHECK(board.state().saves.hasMaze(0));
    finger.tap(rowAt(5, 1, 2));
    CHECK_FALSE(board.state().saves.hasMaze(0));
}

TEST_CASE("3 mm of scatter and far jumps never paint a wrong cell") {
    Board board(samplePack(), GENERATE(false, true));
    Finger& finger = board.finger;
    finger.calibrate();
    openSmallMaze(board);
    finger.scatter = 20;
    finger.jumpEvery = 23;
    pack::SavedMaze wanted = board.state().maze;
    CellPos cursor = board.state().draft->cursor;
    std::mt19937 random(5);
    for (int round = 0; round < 300; ++round) {
        const int key = static_cast<int>(random() % 4);
        finger.tap(key == 3 ? editorKey(0, 1) : editorKey(1, key));
        cursor = {std::clamp(cursor.column + int{key == 2} - int{key == 0}, 0, 10),
                  std::clamp(cursor.row + int{key == 1} - int{key == 3}, 0, 10)};
        REQUIRE(board.state().draft->cursor == cursor);
        if (round % 5 == 0) {
            finger.tap(kPaintKey);
            wanted.set(cursor, Cell::Wall);
        }
        // Stray samples on the paint key.
        finger.tap(kPaintKey.middle(), 2);
        REQUIRE(board.state().maze.cells == wanted.cells);
    }
    for (int round = 0; round < 50; ++round)
        finger.tap(Pixel{120, 190});
    CHECK(board.state().maze.cells == wanted.cells);
}

TEST_CASE("the zone marks leave no trace as they move") {
    Board board(samplePack());
    board.finger.calibrate();
    board.finger.tap(rowAt(5));
    board.finger.tap(rowAt(1));
    const Frame before = board.frame();
    board.finger.tap(kLargerZones);
    CHECK(board.frame().pixels[110 * kScreenWidth] == kAccent);
    CHECK(board.frame().pixels[100 * kScreenWidth] != kAccent);
    board.finger.tap(kSmallerZones);
    CHECK((board.frame() == before));
}

TEST_CASE("a calibration that makes no sense is asked for again, and the button brings it back from a game") {
    Board board(samplePack(), true);
    for (int target = 0; target < 3; ++target)
        board.finger.tap(kScreen);
    CHECK(board.shown() == Screen::Calibration);
    board.finger.press();
    CHECK(board.shown() == Screen::Menu);
    board.play();
    board.finger.press(kHoldToCalibrate);
    board.finger.calibrate();
    board.finger.tap(rowAt(3));
    CHECK(board.shown() == Screen::Playing);
}

TEST_CASE("with a dead panel, the button chooses and a biased gyroscope steers") {
    Board board(samplePack());
    Finger& finger = board.finger;
    finger.inputs.touchWorks = false;
    finger.inputs.gyro = RawGyro{400, -700, 0};
    finger.wait(40);
    finger.press();
    finger.press(kHoldToChoose);
    REQUIRE(board.shown() == Screen::Playing);
    const world::Place start = board.player();
    finger.wait(100);
    CHECK(board.player() == start);
    finger.tip(-15, 0);
    finger.wait(20);
    CHECK(dot(toFloat(board.player().place - start.place), heading(world::toDegrees(start.angle))) > 20);

    finger.press(kHoldToChoose);
    REQUIRE(board.shown() == Screen::Paused);
    finger.press(kHoldToChoose);
    finger.wait(100); // The player coasts to a stop.
    const Vec2 resumed = toFloat(board.player().place);
    finger.wait(20);
    CHECK(board.shown() == Screen::Playing);
    CHECK(toFloat(board.player().place) == resumed);
}

TEST_CASE("touch steers when tilt is chosen but the gyroscope is dead") {
    Board board(samplePack());
    board.console->setControl(Control::Tilt);
    board.finger.inputs = {.gyroWorks = false};
    board.play();
    board.finger.hold(kRightZone, 140);
    CHECK(board.pacman().player.facing == pacman::Direction::East);
}

TEST_CASE("a door opens to the use button or to walking into it, and an exit ends the level") {
    Board board(packOf({{Level{withSpecial(doorLevel(), 512, test::kSwitchExit)}}}));
    board.play();
    if (GENERATE(false, true)) {
        board.finger.tap(kUseButton);
        board.finger.wait(100);
        board.finger.hold(kTopZone, 50);
        CHECK(toFloat(board.player().place).x > 280);
    }
    board.finger.hold(kTopZone, 250);
    CHECK(board.shown() == Screen::Result);
}

TEST_CASE("a swapped pack keeps the player in place") {
    Board board(samplePack());
    board.play(1);
    board.finger.tap(kTopZone, 20);
    const Vec2 before = toFloat(board.player().place);
    const std::string other(samplePack().begin(), samplePack().end());
    board.console->swapPack(std::as_bytes(std::span(other)));
    std::ranges::fill(board.pack, 'x');
    board.finger.wait();
    CHECK(toFloat(board.player().place) == before);
    board.console->swapPack({});
    board.finger.wait();
    CHECK_THAT(board.message(), mentions("No levels"));
}

TEST_CASE("a missing, damaged or too new pack gets a message and the built-in maze") {
    const auto [at, title] = GENERATE(table<int, std::string>({{0, "No levels"}, {5, "too new"}, {200, "damaged"}}));
    std::string pack = samplePack();
    pack[at] ^= 1;
    Board board(pack);
    board.finger.calibrate();
    CHECK_THAT(board.message(), mentions(title));
    for (const int row : {5, 0, 3})
        board.finger.tap(rowAt(row));
    CHECK(board.shown() == Screen::Playing);
}

TEST_CASE("the menu pages through many levels, whatever bytes their titles hold") {
    std::vector<formats::OutputLevel> levels(12, {Level{Maze::walled(65, 64)}});
    for (int byte = 0; byte < 256; ++byte)
        levels[byte / 32].title += static_cast<char>(byte);
    Board board(packOf(levels));
    board.finger.calibrate();
    for (int page = 0; page < 4; ++page)
        board.finger.tap(rowAt(5, 3, 4));
    board.finger.tap(rowAt(1));
    CHECK(board.state().entry.index == 11);
    CHECK_THAT(board.message(), mentions("64 by 64"));
}

TEST_CASE("the largest maze scrolls, and stays out of the status bar") {
    const std::array player{CellPos{62, 62}};
    const std::array pellet{CellPos{1, 1}};
    Board board(packOf({{Level{Maze::walled(64, 64).with(player, Cell::Player).with(pellet, Cell::Pellet)}}}));
    board.play();
    board.finger.hold(kTopZone, 130);
    for (int round = 0; round < 70; ++round) {
        board.finger.hold(kTopZone, 10);
        const auto bar = board.frame().pixels.begin() + std::ptrdiff_t{kPlayArea.y} * kScreenWidth;
        REQUIRE(std::count(bar, board.frame().pixels.end(), kAccent) > 50);
        REQUIRE(std::count(bar - kScreenWidth, bar, kPaper) == kScreenWidth);
    }
    CHECK(board.pacman().player.cell.row == 1);
}

TEST_CASE("each Freedoom map fits the console's memory and renders") {
    for (const Level& level : freedoomMaps()) {
        INFO(level.name);
        Board board(packOf({{level}}));
        board.play();
        REQUIRE(board.shown() == Screen::Playing);
        CHECK(pack::needsOf(board.state().pack->level(0)).ram <= pack::kLevelRam);
        std::set<Ink> inks;
        for (int turn = 0; turn < 4; ++turn) {
            board.finger.hold(kRightZone, 24);
            for (int y = 40; y < 270; ++y)
                inks.insert(board.frame().pixels[y * kScreenWidth + 120]);
        }
        CHECK(inks.size() > 1);
    }
}
