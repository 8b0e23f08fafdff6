// What was stored before a maze had the arcade's times and extras plays as it did, and those are stored whole.
#include "match.h"
#include "pack/pack.h"
#include "pack/pack_maze.h"
#include "support/catch.h"
#include "support/sample_packs.h"

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;

namespace {

/// Of every tick of 40 games with random input, each of two minutes at most.
std::uint32_t digestOfRandomGames(const MazeGrid& maze, const MazeRules& rules) {
    std::uint32_t sum = 0;
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        OwnedGame owned(maze, rules, seed);
        std::mt19937 dice(seed);
        for (int tick = 0; tick < 120 * kTicksPerSecond && !owned.game.state().over(); ++tick) {
            std::optional<Direction> input;
            if (dice() % 8 == 0)
                input = static_cast<Direction>(dice() % 4);
            owned.game.tick(input);
            sum = sum * 31 + owned.game.state().digest();
        }
    }
    return sum;
}

std::uint32_t digestOfLevel(const std::string& path) {
    const Maze maze = *must(firstLevelOf(path)).maze();
    return digestOfRandomGames(maze, maze.rules());
}

std::uint32_t digestOfPacked(const std::string& path, std::uint32_t index) {
    const formats::LevelFile file = must(formats::LevelFile::open(path));
    const pack::LevelView level = file.pack()->level(index);
    return digestOfRandomGames(pack::PackMaze(level), pack::rulesOf(level));
}

/// No setting is the Arcade preset's.
MazeRules unusualRules() {
    MazeRules rules = MazeRules::fullArcade();
    rules.frightSeconds = 4;
    rules.periodSeconds = {1, 240, 0, 3, 4, 5, 6};
    rules.extraLifeScore = 60000;
    return rules;
}

} // namespace

// The figures come from the game as it was at commit dd034fc, which knew none of the settings.
TEST_CASE("stored mazes and packs play tick for tick as they did before the arcade's settings") {
    CHECK(digestOfLevel(fixture("maze-v1.level")) == 0xA583EB5B);
    CHECK(digestOfLevel(fixture("rules-v1.level")) == 0x4005F8C3);
    CHECK(digestOfLevel(SECTORWRIGHT_SOURCE_DIR "/tests/bench/maze.level") == 0x347F3773);
    CHECK(digestOfPacked(fixture("pack-v1.bin"), 1) == 0xA583EB5B);
    CHECK(digestOfPacked(fixture("pack-v2.bin"), 1) == 0x8C6C85FC);
    CHECK(digestOfPacked(fixture("rules-v1.bin"), 0) == 0x4005F8C3);
    // Nobody is caught here, so every scatter and chase comes round.
    const Maze apart = mazeOf("%%%%%%%%%/%G  G  G%/% %% %% %/%   G   %/%%%%%%%%%/%o.P..%.%/%%%%%%%%%");
    CHECK(digestOfRandomGames(apart, MazeRules::arcade()) == 0x72E57614);
}

TEST_CASE("each of the arcade's settings survives a .level and a pack by itself") {
    const ScratchFolder folder;
    for (const MazeRules& rules :
         {unusualRules(), MazeRules{.frightSeconds = 0}, MazeRules{.periodSeconds = {}}, MazeRules{.extraLifeScore = 1},
          MazeRules{.fruit = true}, MazeRules{.chaserSpeedsUp = true}, MazeRules{.earlyTurns = true},
          MazeRules{.risingDifficulty = true}}) {
        const Maze maze = corridor("%P.G%").withRules(rules);
        for (const char* name : {"a.level", "a.bin"})
            CHECK(must(firstLevelOf(folder.save(name, {{{maze}}}))).maze()->rules() == rules);
    }
}

TEST_CASE("a version 4 .level, and a pack with the arcade's settings, read as they were written") {
    for (const char* name : {"arcade-v4.level", "arcade-v2.bin"})
        CHECK(must(firstLevelOf(fixture(name))).maze()->rules() == unusualRules());
    const ScratchFolder folder;
    for (const char* name : {"arcade-v4.level", "maze-v1.level"})
        CHECK(contentOf(folder.save(name, {{must(firstLevelOf(fixture(name)))}})) == contentOf(fixture(name)));
}

TEST_CASE("a .level with a time that is out of range names the key and its limits") {
    const ScratchFolder folder;
    const auto errorWith = [&](std::string_view from, std::string_view to) {
        std::string text = contentOf(fixture("arcade-v4.level"));
        text.replace(text.find(from), from.size(), to);
        return errorOf(firstLevelOf(folder.write("a.level", text)));
    };
    CHECK_THAT(errorWith("240", "241"), mentions(R"("period_seconds" takes whole numbers from 0 to 240, not 241)"));
    CHECK_THAT(errorWith("240, ", ""), mentions("takes 7 numbers"));
    CHECK_THAT(errorWith("60000", "60001"), mentions("from 0 to 60000"));
}
