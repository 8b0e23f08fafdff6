// The sample that the manual builds with the helpers.
#include "dsda.h"
#include "playtest/demo.h"
#include "playtest/moment.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/sample_packs.h"

#include <numbers>

using namespace sw;
using namespace sw::test;

namespace {

/// Walks from place to place, and keeps the commands.
class Visitor {
public:
    explicit Visitor(playtest::Game start) : game(std::move(start)) {}

    /// A teleport on the way ends the walk.
    void walkTo(Vec2 place) {
        constexpr float kCloseEnough = 12;
        const int began = game.tic();
        while (length(place - player().position) > kCloseEnough && game.status().teleportedAt <= began) {
            CAPTURE(place.x, place.y, player().position.x, player().position.y);
            REQUIRE(game.tic() < began + 10 * world::kTicsPerSecond);
            const bool isNear = length(place - player().position) < 64;
            give({.forward = isNear ? std::int8_t{10} : world::kWalkForward, .turn = turnTowards(place)});
        }
        wait(12);
    }

    void use(Vec2 wall, int ticsToWait) {
        give({.turn = turnTowards(wall)});
        give({.use = true});
        wait(ticsToWait);
    }

    void wait(int tics) {
        for (int tic = 0; tic < tics; ++tic)
            give({});
    }

    playtest::Game game;
    Commands commands;

private:
    playtest::PlayerLook player() const { return playtest::Moment(game).player().value(); }

    std::int16_t turnTowards(Vec2 place) const {
        const Vec2 way = place - player().position;
        const double turns = std::atan2(way.y, way.x) / (2 * std::numbers::pi) - player().angle / 360;
        return static_cast<std::int16_t>(std::lround(turns * 65536 / world::kDemoTurn) * world::kDemoTurn);
    }

    void give(const world::Command& command) {
        commands.push_back(command);
        game.advance(command);
    }
};

} // namespace

TEST_CASE("Chocolate Doom finishes the outpost by its secret, lift, switch, teleport, stairs and locked door") {
    const Level outpost = sampleLevel("outpost");
    const playtest::Game start = must(playtest::Game::start(playedScene(outpost.asSectors()), {.map = "MAP01"}));
    Visitor visitor(start);
    const auto walk = [&](std::initializer_list<Vec2> places) {
        for (const Vec2 place : places)
            visitor.walkTo(place);
    };
    walk({{-150, -576}});
    visitor.use({-200, -576}, 50); // The hidden door.
    walk({{-270, -576}, {-120, -576}, {0, -490}});
    visitor.use({0, -440}, 50);
    walk({{0, -32}, {-100, 100}, {-100, 340}, {0, 372}});
    visitor.use({0, 420}, 40); // The lift.
    walk({{0, 444}});
    visitor.wait(130);
    walk({{0, 630}});
    visitor.use({0, 680}, 10); // The switch.
    walk({{130, 520}, {220, 300}, {260, 192}, {560, 200}, {672, 224}});
    walk({{160, -256}, {200, -224}, {288, -224}}); // The key, and back.
    walk({{560, 200}, {300, 192}, {160, 40}, {-130, 100}, {-170, 192}, {-450, 180}, {-576, 100}, {-576, 44}});
    visitor.use({-576, 0}, 70);
    walk({{-576, -276}});
    visitor.use({-576, -330}, 5);
    REQUIRE(visitor.game.status().ending == playtest::Ending::Exit);

    const ScratchFolder folder;
    folder.write("run.lmp", must(playtest::saveDemo(playtest::Run(start, visitor.commands))).bytes);
    runIn(folder, "/usr/games/chocolate-doom",
          {"-iwad", freedoomPath(2), "-file", folder.save("outpost.wad", {{outpost}}), "-nosound", "-nogui", "-noblit",
           "-statdump", "stats.txt", "-timedemo", "run.lmp"});
    CHECK_THAT(contentOf(folder / "stats.txt"), mentions("Secrets: 1 / 1"));
}
