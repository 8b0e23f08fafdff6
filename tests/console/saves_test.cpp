#include "board.h"
#include "formats/files.h"
#include "pack/save_dump.h"

#include <map>

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

using Words = std::vector<std::uint32_t>;

Words recordIn(pack::SaveFlash& flash, int id) {
    Words room(pack::SaveLog::kMaxWords);
    room.resize(pack::SaveLog(flash).read(id, room).size());
    return room;
}

/// Writes until there is no room for another record of 30 words.
void fillSector(StrictFlash& flash, pack::SaveLog& log, int sector) {
    for (std::uint32_t count = 0; flash.read(sector, pack::kSaveSectorWords - 30) == pack::kErasedWord; ++count)
        REQUIRE(log.write(2, Words(20, count)));
}

} // namespace

TEST_CASE("a save survives the compaction at which the generation wraps to 0") {
    StrictFlash flash;
    const Words header{pack::SaveLog::kMagic, 0xFFFE'0001, 0xFFFF'FFFF, 0};
    std::fill_n(flash.words.begin(), pack::kSaveSectorWords, 0);
    std::ranges::copy(header, flash.words.begin());
    REQUIRE(pack::SaveLog(flash).write(0, Words{1, 2}));
    CHECK(recordIn(flash, 0) == Words{1, 2});
}

TEST_CASE("a power cut at any write of a save or of a compaction loses at most the record being written") {
    using enum StrictFlash::Cut;
    const int fullSectors = GENERATE(-1, 0, 1, 2); // -1 is a flash that was never written.
    const StrictFlash::Cut cut = GENERATE(NotBegun, HalfDone, BarelyBegun, Done);
    StrictFlash before;
    pack::SaveLog log(before);
    if (fullSectors >= 0)
        for (const int id : {0, 1, 8, 63})
            REQUIRE(log.write(id, Words{7, pack::kErasedWord, 0, static_cast<std::uint32_t>(id)}));
    for (int sector = 0; sector < fullSectors; ++sector)
        fillSector(before, log, sector);

    const Words fresh(40, 0x1234'5678);
    StrictFlash whole = before;
    REQUIRE(pack::SaveLog(whole).write(8, fresh));
    CHECK(whole.erases == int{fullSectors == 2});
    const int operations = whole.operations - before.operations;
    CHECK((operations > 80) == (fullSectors > 0));

    std::map<int, Words> others;
    for (const int id : {0, 1, 2, 63})
        others[id] = recordIn(before, id);
    const Words old = recordIn(before, 8);
    for (int done = 0; done < operations; ++done) {
        INFO(done);
        StrictFlash flash = before;
        flash.cutPowerAfter(done, cut);
        const bool saved = pack::SaveLog(flash).write(8, fresh);
        flash.restorePower();
        REQUIRE(recordIn(flash, 8) == (saved ? fresh : old));
        REQUIRE(pack::SaveLog(flash).write(8, Words(40, 9)));
        REQUIRE(recordIn(flash, 8) == Words(40, 9));
        for (const auto& [id, words] : others)
            REQUIRE(recordIn(flash, id) == words);
    }
}

TEST_CASE("a newer version's log is never written to") {
    Board board(packOf({{sampleLevel("maze")}}));
    board.finger.calibrate();
    board.flash.program(1, 0, pack::SaveLog::kMagic);
    board.flash.program(1, 1, 0xFFFD'0002);
    const Words before = board.flash.words;
    board.reboot();
    board.finger.calibrate();
    CHECK_THAT(board.message(), mentions("newer firmware"));
    CHECK((board.flash.words == before));
    CHECK(pack::kindOfDump(board.flash.dump()) == pack::DumpKind::TooNew);
}

TEST_CASE("a damaged log yields a record as it was written or not at all, and takes new ones") {
    StrictFlash sound;
    pack::SaveLog log(sound);
    for (std::uint32_t id = 0; id < 6; ++id)
        REQUIRE(log.write(static_cast<int>(id), Words(5, id)));
    std::mt19937 random(3);
    for (int round = 0; round < 200; ++round) {
        StrictFlash flash = sound;
        for (int count = 0; count <= round % 4; ++count)
            flash.words[random() % 60] ^= round % 2 == 0 ? random() : 1U << random() % 32;
        REQUIRE(pack::SaveLog(flash).write(9, Words{1, 2}));
        REQUIRE(recordIn(flash, 9) == Words{1, 2});
        for (int id = 0; id < 6; ++id) {
            const Words words = recordIn(flash, id);
            REQUIRE((words.empty() || words == Words(5, id)));
        }
    }
}

TEST_CASE("records that hold nonsense give usable settings and no maze") {
    StrictFlash flash;
    std::mt19937 random(4);
    for (int round = 0; round < 100; ++round) {
        Words words(random() % 40);
        std::ranges::generate(words, std::ref(random));
        for (const int id : {0, 1, 8})
            REQUIRE(pack::SaveLog(flash).write(id, words));
        const Saves saves(flash);
        pack::SavedMaze maze;
        CHECK_FALSE(saves.load(0, maze));
        CHECK(saves.highScore(maze) == 0);
        CHECK(saves.settings().zone <= kMaxZone);
        CHECK(saves.settings().calibration.value_or(Calibration{}).plausible());
    }
}

TEST_CASE("a version 1 log reads as it was written") {
    const std::string bytes = must(formats::readFile(SECTORWRIGHT_SOURCE_DIR "/tests/fixtures/saves-v1.bin"));
    pack::SavedMaze maze;
    CHECK_FALSE(pack::readSavedMaze(std::as_bytes(std::span(bytes)), 0, maze));
    REQUIRE(pack::readSavedMaze(std::as_bytes(std::span(bytes)), 2, maze));
    CHECK(maze.width() == 6);
    CHECK(maze.height() == 5);
    CHECK(maze.at(1, 1) == Cell::Player);
    CHECK(maze.at(4, 3) == Cell::Ghost);
    CHECK(maze.rules == MazeRules::wave());

    StrictFlash flash;
    std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(flash.words)).begin());
    const Saves saves(flash);
    CHECK(saves.highScore(maze) == 1230);
    CHECK(saves.settings().control == Control::Tilt);
    CHECK(saves.settings().zone == 80);
    CHECK(saves.settings().flipAlong);
    CHECK(saves.settings().calibration.value().second == Pixel{208, 14});
}
