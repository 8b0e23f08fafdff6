// A campaign on the emulated board, beside the native console and the desktop's game.
#include "playtest/game.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sample_campaign.h"
#include "twins.h"

#include <cstring>

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

/// While it lasts, each tic of the board's level is also played by the desktop's game, and the states are compared.
class TicWatch {
public:
    TicWatch(Twins& twins, const SectorLevel& level)
        : twins_(twins), scene_(level), desktop_(must(playtest::Game::start(scene_, {}))) {
        twins.afterFrame = [this] { compare(); };
    }
    ~TicWatch() { twins_.afterFrame = {}; }

    const playtest::Game& desktop() const { return desktop_; }

private:
    void compare() {
        const SectorGame* played = std::get_if<SectorGame>(&twins_.state().game);
        if (!played || played->state().summary.tic != desktop_.tic() + 1)
            return;
        desktop_.advance(played->lastCommand());
        INFO("tic " << desktop_.tic());

        // The console's layout differs with the size of pointers, so the state's place is found by its bytes.
        const std::span<const std::byte> native = played->memory();
        const std::span<const std::uint8_t> ccm = twins_.board->ccm();
        if (!place_)
            place_ = memmem(ccm.data(), ccm.size(), native.data(), native.size());
        REQUIRE(place_);
        REQUIRE(std::memcmp(place_, native.data(), native.size()) == 0);

        const world::State board = played->state();
        const world::State wanted = desktop_.state();
        const auto bodyOf = [](const world::State& state) {
            const world::Body& body = *state.playerBody();
            return std::tuple(body.place, body.z, body.angle, body.momentum, state.player.eyesAboveFeet);
        };
        const auto gainsOf = [](const world::State& state) {
            const world::Player& player = state.player;
            return std::tuple(player.health, player.keys, player.secrets, player.pickups, state.summary.exit);
        };
        REQUIRE((bodyOf(board) == bodyOf(wanted)));
        REQUIRE((gainsOf(board) == gainsOf(wanted)));
        for (world::Index sector = 0; sector < scene_.level().sectors().size(); ++sector)
            REQUIRE((board.heights(sector) == wanted.heights(sector)));
    }

    Twins& twins_;
    bsp::LiveScene scene_;
    playtest::Game desktop_;
    const void* place_ = nullptr;
};

} // namespace

TEST_CASE("the board plays a campaign to its end, through a lift, a locked door and a teleport, as the desktop does") {
    Twins twins(sampleCampaign());
    CampaignPlayer player(twins.finger, twins.state());
    twins.tap({rowAt(0)});
    player.winMaze();
    {
        const TicWatch watch(twins, liftLevel());
        twins.tap({rowAt(4)});
        player.walkToExit();
        CHECK(watch.desktop().status().ending == playtest::Ending::Exit);
        CHECK(watch.desktop().changedSectors().front() == SectorId{1});
    }
    twins.reboot();
    {
        const TicWatch watch(twins, keyLevel());
        twins.tap({rowAt(0)}); // Continue
        player.tryDoor();
        player.fetchKey();
        player.walkToExit();
        const playtest::Status status = watch.desktop().status();
        CHECK(status.lockedOutAt > 0);
        CHECK(status.teleportedAt > 0);
        CHECK(status.ending == playtest::Ending::Exit);
    }
    twins.tap({rowAt(4)});
    CHECK(twins.shown() == Screen::Ending);
    CHECK(twins.state().lives() == 5);
    CHECK(twins.state().savedProgress() == Progress{.best = twins.state().score()});
    CHECK(twins.savedAlike());
}

TEST_CASE("a power cut while the board saves its progress leaves the level before, and the next win is saved") {
    // The mazes are alike, so only the first win also saves a high score.
    Twins twins(campaignOf({{twoPelletMaze()}, {twoPelletMaze()}, {twoPelletMaze()}}));
    const auto winNext = [&] {
        twins.tap({rowAt(0)});
        CampaignPlayer(twins.finger, twins.state()).winMaze();
    };
    winNext();
    for (const int finished : {0, 3, 5}) {
        INFO(finished << " writes");
        twins.reboot();
        twins.board->cutPowerAfter(finished);
        CHECK_THROWS_AS(winNext(), emulator::PowerCut);
        twins.reboot();
        CHECK(twins.state().savedProgress().level == 1);
    }
    winNext();
    twins.reboot();
    CHECK(twins.state().savedProgress().level == 2);
}

TEST_CASE("the map of Freedoom's largest level takes no more than a frame's budget, at any zoom") {
    Twins twins(packOf({{Level{freedoomMap("MAP12")}, "", freedoomFile(2).assets()}}));
    twins.tap({rowAt(0), kMapButton});
    REQUIRE(twins.state().showsMap);
    for (int zoom = 0; zoom < 3; ++zoom) {
        twins.finger.wait();
        INFO("zoom " << twins.state().mapZoom);
        CHECK(twins.board->instructions() <= 3'400'000);
        twins.tap({kUseButton});
    }
}
