// Levels that follow each other, and the progress that is saved between them.
#include "board.h"
#include "formats/files.h"
#include "support/sample_campaign.h"

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

constexpr Rect kFirstEntry = rowAt(0);
constexpr Rect kGoOn = rowAt(4);

struct CampaignBoard : Board {
    explicit CampaignBoard(std::string bytes = sampleCampaign()) : Board(std::move(bytes)) { finger.calibrate(); }

    CampaignPlayer hands() { return {finger, state()}; }
    void winFirstEntry() {
        finger.tap(kFirstEntry);
        hands().winMaze();
    }
};

} // namespace

TEST_CASE("in a campaign the next level follows a win, with the score and the lives, up to the ending") {
    CampaignBoard board;
    board.winFirstEntry();
    const int ofMaze = board.pacman().score;
    REQUIRE(ofMaze > 0);

    board.finger.tap(kGoOn);
    CHECK(board.state().score() == ofMaze);
    CHECK(board.sectors().lives() == 5);
    const int writes = board.flash.operations;
    board.hands().walk(kAhead, [&] { return board.sectors().state().player.secrets == 1; });
    CHECK(board.flash.operations == writes);
    board.hands().walkToExit();
    const Tally tally = board.sectors().tally();
    CHECK(tally.pickups == 10);
    CHECK(tally.secrets == 500);
    CHECK(tally.time == 2000 - 5 * board.sectors().seconds());

    board.finger.tap(kGoOn);
    CHECK(board.state().score() == ofMaze + tally.total());
    board.hands().fetchKey();
    board.hands().walkToExit();
    const int total = board.state().score();
    board.finger.tap(kGoOn);
    CHECK(board.shown() == Screen::Ending);
    CHECK(board.state().score() == total);
    board.reboot();
    CHECK(board.state().savedProgress() == Progress{.best = total});
}

TEST_CASE("a later maze is played with the lives that are left, and not with its own") {
    CampaignBoard board(campaignOf({{twoPelletMaze(2)}, {twoPelletMaze(7)}}));
    board.winFirstEntry();
    board.finger.tap(kGoOn);
    CHECK(board.state().entry.index == 1);
    CHECK(board.pacman().lives == 2);
}

TEST_CASE("Continue goes on after a reboot, but not in another pack, and New game asks first") {
    CampaignBoard board;
    board.winFirstEntry();
    const int score = board.state().score();
    board.reboot();
    board.finger.tap(kFirstEntry);
    CHECK(board.state().entry.index == 1);
    CHECK(board.state().score() == score);
    CHECK(board.state().lives() == 5);

    board.reboot();
    board.finger.tap(rowAt(1));
    CHECK(board.shown() == Screen::Menu);
    board.finger.tap(rowAt(1));
    CHECK(board.shown() == Screen::Playing);
    CHECK(board.state().entry.index == 0);
    CHECK(board.state().savedProgress().level == 1);

    board.pack = campaignOf({{twoPelletMaze()}, {Level{keyLevel()}}});
    board.reboot();
    CHECK(board.state().savedProgress() == Progress{});
}

TEST_CASE("a single level of a campaign leads nowhere, and saves no progress") {
    CampaignBoard board;
    const int writes = board.flash.operations;
    board.finger.tap(rowAt(2));
    board.hands().walkToExit();
    board.finger.tap(kGoOn);
    CHECK(board.state().entry.index == 1);
    CHECK(board.state().score() == 0);
    CHECK(board.flash.operations == writes);
}

TEST_CASE("a power cut while progress is saved leaves the level before or the level after, never a mixture") {
    using enum StrictFlash::Cut;
    const StrictFlash::Cut cut = GENERATE(NotBegun, HalfDone, BarelyBegun, Done);
    const bool compacts = GENERATE(false, true);
    pack::Fault fault;
    const pack::Pack pack = pack::Pack::open(std::as_bytes(std::span(sampleCampaign())), fault).value();
    const Progress old{1, 20, 5, 900};
    const Progress fresh{2, 2480, 4, 900};
    StrictFlash before;
    REQUIRE(Saves(before).save(pack, old));
    if (compacts)
        before.program(0, pack::kSaveSectorWords - 1, 0);
    StrictFlash whole = before;
    REQUIRE(Saves(whole).save(pack, fresh));

    for (int done = 0; done < whole.operations - before.operations; ++done) {
        INFO(done);
        StrictFlash flash = before;
        flash.cutPowerAfter(done, cut);
        const bool saved = Saves(flash).save(pack, fresh);
        flash.restorePower();
        REQUIRE(Saves(flash).progress(pack) == (saved ? fresh : old));
        REQUIRE(Saves(flash).save(pack, fresh));
        REQUIRE(Saves(flash).progress(pack) == fresh);
    }
}

TEST_CASE("progress is stored as in its fixture, and nonsense in it cannot be continued") {
    const std::string packBytes = contentOf(fixture("pack-v1.bin"));
    const std::string log = contentOf(fixture("saves-v1-progress.bin"));
    pack::Fault fault;
    const pack::Pack pack = pack::Pack::open(std::as_bytes(std::span(packBytes)), fault).value();
    const Progress stored{1, 4560, 2, 12'300};
    StrictFlash flash;
    REQUIRE(Saves(flash).save(pack, stored));
    CHECK(std::ranges::equal(flash.dump().first(log.size()), std::as_bytes(std::span(log))));
    CHECK(Saves(flash).progress(pack) == stored);

    for (const Progress& wrong : {Progress{99, 0, 3}, Progress{1, -1, 3}, Progress{1, 0, 0}, Progress{1, 0, 10}}) {
        REQUIRE(Saves(flash).save(pack, wrong));
        CHECK_FALSE(Saves(flash).progress(pack).canContinue());
    }
}
