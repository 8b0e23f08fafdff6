// The firmware as a player meets it. Every frame of every test is also compared with the native console's.
#include "budgets.h"
#include "formats/files.h"
#include "pack/save_dump.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sample_campaign.h"

#include <QImage>

#include <set>

using namespace sw;
using namespace sw::console;
using namespace sw::test;
using emulator::Parts;

namespace {

/// From the menu of `samplePack`: starts a new maze, paints a wall, and opens the editor's menu, where row 0 saves.
void paintNewMaze(Twins& twins) {
    twins.tap({rowAt(2), rowAt(0), editorKey(1, 2), kPaintKey, editorKey(1, 3)});
}

std::optional<pack::SavedMaze> firstMazeIn(const emulator::Saves& saves) {
    pack::SavedMaze maze;
    return pack::readSavedMaze(std::as_bytes(std::span(saves)), 0, maze) ? std::optional(maze) : std::nullopt;
}

/// Goes through every screen from a first start, and names the stops that are worth a picture.
void visitEveryScreen(Twins& twins, const std::function<void(const std::string&)>& look) {
    const auto visit = [&](std::initializer_list<Rect> controls, const std::string& name = "", int frames = 0) {
        twins.tap(controls);
        twins.idle(frames);
        look(name);
    };
    look("");
    twins.finger.calibrate();
    visit({});
    visit({rowAt(0)});
    visit({rowAt(4)}, "first-person", 21);
    visit({kPauseButton});
    visit({rowAt(5), rowAt(0), rowAt(3)}, "maze", 32);
    for (int frame = 0; frame < 2000 && twins.shown() == Screen::Playing; ++frame)
        twins.idle(1);
    visit({}, "", 1);
    visit({rowAt(5), rowAt(1)}, "sectors");
    visit({kPauseButton, rowAt(5), rowAt(5)}, "settings");
    visit({rowAt(1)});
    visit({kBackButton, rowAt(2)});
    visit({kBackButton, kBackButton, rowAt(2)});
    visit({rowAt(0), editorKey(0, 0), kMirrorOption, kBackButton});
    twins.finger.slide({smallMazePixel({4, 2}), smallMazePixel({2, 2}), smallMazePixel({2, 6})}, 8);
    twins.finger.lift();
    visit({}, "editor");
    visit({editorKey(0, 0)}, "brushes");
    visit({rowAt(2, 0, 2), kPaintKey, editorKey(0, 0), rowAt(0, 1, 2), kPaintKey, editorKey(1, 3)});
    visit({rowAt(1)});
}

void checkMemory(const emulator::Board& board) {
    const emulator::MemoryUse use = board.memoryUse();
    INFO(fmt::format("flash {}, SRAM {}, CCM {}, stack {}", use.flash, use.sram, use.ccm, use.stack));
    CHECK(use.stack > 1024);
    CHECK(use.stack <= use.stackRoom / 2);
    CHECK(use.sram <= 184 * 1024);
    CHECK(use.ccm <= 56 * 1024);
    CHECK(use.flash <= 224 * 1024);
}

} // namespace

TEST_CASE("the image that is flashed is the one that is tested") {
    CHECK((must(formats::readFile(SECTORWRIGHT_FIRMWARE_DIR "/../share/sectorwright/firmware.bin")) ==
           emulator::firmwareImage()));
}

TEST_CASE("the board shows every screen as the console does, and has memory to spare") {
    Twins twins(samplePack(), emulator::erasedSaves());
    std::set<Screen> seen;
    visitEveryScreen(twins, [&](const std::string&) { seen.insert(twins.shown()); });
    CHECK(seen.size() == static_cast<std::size_t>(Screen::EditorMenu) + 1);
    CHECK(twins.savedAlike());
    checkMemory(*twins.board);
}

TEST_CASE("the board paints a mirrored stroke through wild samples, undoes another, and saves the rest") {
    Twins twins(samplePack());
    twins.tap({rowAt(2), rowAt(0), editorKey(0, 0), kMirrorOption, kBackButton});
    pack::SavedMaze wanted = twins.state().maze;
    twins.finger.jumpEvery = 13;
    twins.finger.slide({smallMazePixel({1, 3}), smallMazePixel({3, 3}), smallMazePixel({3, 6})}, 6);
    twins.finger.lift();
    for (const CellPos place : {CellPos{1, 3}, {2, 3}, {3, 3}, {3, 4}, {3, 5}, {3, 6}}) {
        wanted.set(place, Cell::Wall);
        wanted.set({10 - place.column, place.row}, Cell::Wall);
    }
    twins.finger.slide({smallMazePixel({1, 7}), smallMazePixel({9, 7})}, 24);
    twins.finger.lift();
    CHECK(twins.state().maze.at(5, 7) == Cell::Wall);
    twins.tap({kUndoKey, editorKey(1, 3), rowAt(0)});
    const pack::SavedMaze saved = firstMazeIn(twins.saves).value();
    CHECK(std::equal(wanted.cells.begin(), wanted.cells.begin() + 11 * 11, saved.cells.begin()));
    checkMemory(*twins.board);
}

TEST_CASE("with each panel and gyroscope, a maze is played, edited, saved, and found again after a reboot") {
    const auto [mirrored, gyroId] = GENERATE(table<bool, int>({{false, 0xD4}, {false, 0xD5}, {true, 0xD3}}));
    Twins twins(samplePack(), emulator::erasedSaves(), {.gyroId = static_cast<std::uint8_t>(gyroId)}, mirrored);
    twins.finger.inputs.gyro = RawGyro{300, -500, 40};
    twins.finger.calibrate();

    twins.tap({rowAt(0), rowAt(3)});
    twins.finger.hold(kRightOfScreen, 6);
    twins.idle(26);
    twins.finger.lift();
    CHECK(twins.pacman().player.facing == pacman::Direction::East);
    CHECK(twins.pacman().score > 0);

    twins.tap({kPauseButton, rowAt(5), rowAt(5), rowAt(0), kBackButton, rowAt(0), rowAt(3)});
    for (const int degrees : {20, -40}) {
        twins.finger.tip(0, degrees);
        twins.idle(degrees > 0 ? 22 : 2);
        CHECK(twins.pacman().player.facing == (degrees > 0 ? pacman::Direction::East : pacman::Direction::West));
    }
    twins.finger.press();
    REQUIRE(twins.shown() == Screen::Paused);
    twins.tap({rowAt(5)});
    paintNewMaze(twins);
    twins.tap({rowAt(0)});

    twins.reboot();
    CHECK(twins.state().settings.control == Control::Tilt);
    twins.tap({rowAt(2)});
    CHECK(twins.state().entry.kind == Entry::Kind::Saved);
    CHECK(twins.state().maze.at(6, 5) == Cell::Wall);
}

TEST_CASE("a power cut during a save leaves what was saved before, and the next save works") {
    Twins twins(samplePack());
    paintNewMaze(twins);
    const int before = twins.board->flashOperations();
    twins.tap({rowAt(0)});
    const int writes = twins.board->flashOperations() - before;
    REQUIRE(writes > 4);
    const emulator::Saves withOneMaze = twins.saves;

    for (const int finished : {0, 1, writes / 2, writes - 2}) {
        INFO(finished << " of " << writes << " writes");
        twins.saves = withOneMaze;
        const auto paintAgain = [&] {
            twins.reboot();
            twins.tap({rowAt(2), rowAt(5, 0, 2), editorKey(1, 1), kPaintKey, editorKey(1, 3)});
        };
        paintAgain();
        twins.board->cutPowerAfter(finished);
        CHECK_THROWS_AS(twins.tap({rowAt(0)}), emulator::PowerCut);
        CHECK(firstMazeIn(twins.saves).value().cells == firstMazeIn(withOneMaze).value().cells);
        paintAgain();
        twins.tap({rowAt(0)});
        CHECK(firstMazeIn(twins.saves).value().cells != firstMazeIn(withOneMaze).value().cells);
    }
}

TEST_CASE("save sectors that another program has filled are erased and used, even after a cut in the erase") {
    Twins twins(samplePack(), emulator::Saves(emulator::erasedSaves().size(), 0x1234'5678));
    twins.board->cutPowerAfter(0);
    CHECK_THROWS_AS(twins.finger.calibrate(), emulator::PowerCut);
    twins.reboot();
    twins.finger.calibrate();
    CHECK(twins.savedAlike());
    twins.reboot();
    CHECK(twins.shown() == Screen::Menu);
}

TEST_CASE("a new pack keeps the saves") {
    Twins twins(samplePack());
    paintNewMaze(twins);
    twins.tap({rowAt(0)});
    twins.pack = packOf({{sampleLevel("five-rooms")}});
    twins.reboot();
    twins.tap({rowAt(1)});
    CHECK(twins.state().entry.kind == Entry::Kind::Saved);
    CHECK(twins.state().maze.at(6, 5) == Cell::Wall);
}

TEST_CASE("on the board, a missing, damaged or too new pack gets a message and the built-in maze") {
    const auto flipped = [](std::size_t at) {
        std::string pack = samplePack();
        pack[at] ^= 1;
        return pack;
    };
    const auto [pack, title] =
        GENERATE_COPY(table<std::string, std::string>({{"", "No levels"},
                                                       {flipped(5), "too new"},
                                                       {flipped(200), "damaged"},
                                                       {samplePack().substr(0, 999), "damaged"}}));
    Twins twins(pack);
    CHECK_THAT(std::string(twins.state().message.title), mentions(title));
    twins.tap({rowAt(5), rowAt(0), rowAt(3)});
    CHECK(twins.shown() == Screen::Playing);
}

TEST_CASE("with dead sensors, from the start or later, the button still starts a level") {
    const auto [i2c, gyroId] =
        GENERATE(table<Parts::I2c, int>({{Parts::I2c::NoAnswer, 0xFF}, {Parts::I2c::ClockStuck, 0}}));
    const Parts dead{.gyroId = static_cast<std::uint8_t>(gyroId), .i2c = i2c};
    Twins twins(packOf({{sampleLevel("five-rooms")}}), calibratedSaves(), GENERATE(false, true) ? dead : Parts{});
    twins.board->parts() = dead;
    twins.idle(1);
    twins.finger.press(kHoldToChoose + 50);
    CHECK(twins.shown() == Screen::Playing);
}

TEST_CASE("sensors that come back to life are used again") {
    emulator::Saves saves = calibratedSaves();
    emulator::Board sound(samplePack(), saves);
    emulator::Board revived(samplePack(), saves, {.gyroId = 0xFF, .i2c = Parts::I2c::ClockStuck});
    Finger finger([&](const Inputs& inputs) {
        sound.step(inputs);
        revived.step(inputs);
    });
    finger.wait();
    CHECK((revived.screen() != sound.screen()));
    revived.parts() = {};
    for (int step = 0; step < 5; ++step) {
        finger.inputs.milliseconds += 500;
        finger.wait();
    }
    finger.tap(rowAt(0));
    CHECK((revived.screen() == sound.screen()));
}

TEST_CASE("neither a dead crystal nor a bus left in the middle of a byte keeps the board from working") {
    Twins twins(samplePack(), calibratedSaves(), {.crystal = false, .i2c = Parts::I2c::DataHeldUntilClocked});
    twins.tap({rowAt(0)});
    CHECK(twins.shown() == Screen::Maze);
}

TEST_CASE("each Freedoom map fits the board, and is drawn there as by the console") {
    const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    REQUIRE(freedoomMaps().size() == 68);
    for (const Level& level : freedoomMaps()) {
        INFO(level.name);
        Twins twins(packOf({{level, "", assets[level.name.starts_with("MAP") ? 1 : 0]}}));
        twins.finger.hold(rowAt(0).middle(), 8);
        twins.finger.inputs.touch.reset();
        for (int frame = 0; frame < 4 && twins.shown() != Screen::Playing; ++frame)
            twins.finger.wait();
        twins.idle(1);
        REQUIRE(twins.shown() == Screen::Playing);
        const auto coloursInView = [&screen = twins.board->screen()] {
            return std::set(screen.begin() + 60 * kScreenWidth, screen.begin() + 260 * kScreenWidth).size();
        };
        // Some maps start face to face with a wall.
        for (int turn = 0; turn < 10 && coloursInView() <= 3; ++turn)
            twins.finger.hold(kRightOfScreen, 8);
        CHECK(coloursInView() > 3);
        checkMemory(*twins.board);
    }
}

TEST_CASE("a frame stays within its budget of instructions") {
    for (const FrameCost& cost : frameCosts(kLongFrame)) {
        INFO(cost.scene);
        CHECK((cost.meanCounts ? cost.mean : cost.worst) <= cost.budget);
    }
}

TEST_CASE("pictures of the emulated board", "[.picture]") {
    const auto photograph = [](const Twins& twins, const std::string& name) {
        const QImage image(reinterpret_cast<const uchar*>(twins.board->screen().data()), kScreenWidth, kScreenHeight,
                           QImage::Format_RGB32);
        CHECK(image.save(QString::fromStdString(SECTORWRIGHT_SOURCE_DIR "/docs/images/board-" + name + ".png")));
    };
    Twins samples(samplePack(), emulator::erasedSaves());
    visitEveryScreen(samples, [&](const std::string& name) {
        if (!name.empty())
            photograph(samples, name);
    });

    Twins campaign(sampleCampaign());
    CampaignPlayer player(campaign.finger, campaign.state());
    campaign.tap({rowAt(0)});
    player.winMaze();
    campaign.tap({rowAt(4)});
    player.walkToExit();
    campaign.idle(10);
    photograph(campaign, "tally");
    campaign.tap({rowAt(5)});
    photograph(campaign, "menu");
    campaign.tap({rowAt(0)});
    player.fetchKey();
    player.walkToExit();
    campaign.tap({rowAt(4)});
    campaign.idle(40);
    photograph(campaign, "ending");

    Twins freedoom(packOf({{Level{freedoomMap("E1M1")}, "E1M1", freedoomFile(1).assets()}}));
    freedoom.tap({rowAt(0)});
    freedoom.idle(25);
    photograph(freedoom, "freedoom");
    freedoom.tap({kMapButton});
    photograph(freedoom, "map");
}
