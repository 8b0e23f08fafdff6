#include "arena.h"
#include "playtest/demo.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Medium skill, MAP01, no monsters, one player.
const std::string kDemoStart{109, 2, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0};

Result<playtest::DemoRun> opened(const std::string& bytes, const std::string& map = "MAP01",
                                 const std::string& port = "vanilla") {
    return playtest::openDemo(bytes, bsp::LiveScene(Arena(port).special(228).level()), map);
}

std::string withByte(std::string bytes, std::size_t place, int value) {
    bytes[place] = static_cast<char>(value);
    return bytes;
}

} // namespace

TEST_CASE("a saved run opens as the same run, in each port's version") {
    for (const auto& [port, version] : {std::pair("vanilla", 109), {"boom", 202}, {"mbf21", 221}}) {
        const bsp::LiveScene scene(Arena(port).special(87).level());
        playtest::Run run(must(playtest::Game::start(scene, {.map = "E2M4", .skill = 4})), tourOfArena(3));
        run.seek(run.length());
        const playtest::SavedDemo saved = must(playtest::saveDemo(run));
        CHECK(static_cast<unsigned char>(saved.bytes[0]) == version);
        CHECK(saved.warnings.empty());
        CHECK(must(playtest::mapOfDemo(saved.bytes, true)) == "E2M4");
        playtest::DemoRun again = must(playtest::openDemo(saved.bytes, scene, "e2m4"));
        CHECK(again.warnings.empty());
        again.run.seek(again.run.length());
        CHECK(again.run.game() == run.game());
    }
}

TEST_CASE("a demo that cannot be played says why") {
    const std::string sound = kDemoStart + std::string{50, 0, 0, 0, '\x80'};
    CHECK(must(opened(sound + "a port's footer")).run.length() == 1);
    CHECK_THAT(errorOf(opened("")), mentions("empty"));
    CHECK_THAT(errorOf(opened(sound.substr(0, 9))), mentions("cut short at byte 9, within its header"));
    CHECK_THAT(errorOf(opened(sound.substr(0, 17))), mentions("cut short at byte 17, after 1 tics"));
    CHECK_THAT(errorOf(opened(withByte(sound, 0, 106))), mentions("of Doom 1.6"));
    CHECK_THAT(errorOf(opened(withByte(sound, 0, 214))), mentions("PrBoom"));
    CHECK_THAT(errorOf(opened("PWAD" + sound)), mentions("no demo"));
    CHECK_THAT(errorOf(opened(withByte(sound, 1, 9))), mentions("byte 1: there is no skill 10"));
    CHECK_THAT(errorOf(opened(withByte(sound, 10, 1))), mentions("player 1 alone"));
    CHECK_THAT(errorOf(opened(sound, "MAP02")), mentions("is for MAP01, and not for MAP02"));
    CHECK_THAT(errorOf(opened(sound, "E2M1")), mentions("is for E1M1, and not for E2M1"));
    CHECK_THAT(must(opened(withByte(sound, 7, 0))).warnings.at(0),
               mentions("monsters, which stand still here, so it will drift"));
}

TEST_CASE("the tics of a demo's pause are not played") {
    const std::string pause{0, 0, 0, '\x81'};
    const std::string step{50, 0, 0, 0};
    CHECK(must(opened(kDemoStart + step + pause + step + step + pause + step + '\x80')).run.length() == 3);
}

TEST_CASE("Doom's demo of a Boom map leaves Boom's specials idle, as the engines do") {
    std::string bytes = kDemoStart;
    for (int tic = 0; tic < 40; ++tic)
        bytes += {25, 0, 0, 0};
    playtest::DemoRun demo = must(opened(bytes + '\x80', "MAP01", "boom"));
    demo.run.seek(40);
    CHECK(demo.run.moment().player()->position.x > 128);
    CHECK(demo.run.game().changedSectors().empty());
    CHECK_THAT(demo.warnings.at(0), mentions("older engine than Boom"));
}

TEST_CASE("a run that did not begin at the start is no demo") {
    const playtest::Setup fromCamera{.from = bsp::Viewpoint{{40, 50}, 0}};
    const playtest::Run run(must(playtest::Game::start(bsp::LiveScene(Arena().level()), fromCamera)));
    CHECK_THAT(errorOf(playtest::saveDemo(run)), mentions("player start"));
}
