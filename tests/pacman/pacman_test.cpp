#include "check/bot_survey.h"
#include "match.h"
#include "pack/pack.h"
#include "pack/pack_maze.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;

namespace {

/// That of the first of some bots that wins.
Recording winningInput(const Maze& maze, const MazeRules& rules, std::uint32_t seed) {
    for (std::uint32_t botSeed = 1; botSeed <= 20; ++botSeed) {
        OwnedGame owned(maze, rules, seed);
        check::OwnedBot bot(owned.game, botSeed);
        Recording input;
        while (!owned.game.state().over())
            owned.game.tick(input.emplace_back(bot.steer(owned.game)));
        if (owned.game.state().phase == Phase::Won)
            return input;
    }
    return {};
}

std::vector<std::uint32_t> digestsOf(Pacman& game, const Recording& input) {
    std::vector<std::uint32_t> digests;
    for (const auto& way : input) {
        game.tick(way);
        digests.push_back(game.state().digest());
    }
    return digests;
}

} // namespace

TEST_CASE("a wanted turn is held until it opens, and the last pellet wins") {
    Match match(mazeOf("%%%%%%%/%...P%%/%%o%%%%/%%%%%%%"));
    CHECK(match.game.ghosts().empty());
    match.game.tick(Direction::South);
    match.run(100);
    CHECK(match.player.cell == CellPos{2, 2});
    CHECK(match.state.score == 70);
    CHECK(match.game.at(2, 2) == Cell::Empty);
    match.run(5, Direction::North);
    match.run(30, Direction::West);
    CHECK(match.state.phase == Phase::Won);
}

TEST_CASE("the player reverses at once, runs through tunnels and stops at ghost doors") {
    Match match(corridor(" P%%- "));
    match.run(3);
    const int x = match.player.x();
    match.run(1, Direction::East);
    CHECK(match.player.x() == x + 60);
    match.run(200, Direction::West);
    CHECK(match.player == Actor{{5, 1}, 0, Direction::West, false});
}

TEST_CASE("a ghost catches a player who shares its cell or is about to swap cells with it") {
    for (const MazeRules& rules : {MazeRules::wave(), oneGhost(Behaviour::Wave)}) {
        Match sharing(corridor("%G   P%"), rules);
        REQUIRE(sharing.runUntilCaught());
        CHECK((sharing.player.cell == CellPos{3, 1} && sharing.ghost.cell == CellPos{3, 1}));

        Match swapping(corridor("%G  P%"), rules);
        REQUIRE(swapping.runUntilCaught());
        CHECK((swapping.player.cell == CellPos{3, 1} && swapping.ghost.cell == CellPos{2, 1}));

        Match inTunnel(corridor("P%%%G"), rules);
        CHECK(inTunnel.runUntilCaught());

        Match standing(corridor("%P    G%"), rules);
        standing.run(1, Direction::East);
        standing.run(1, Direction::West);
        REQUIRE(standing.runUntilCaught());
        CHECK(standing.ghost.cell == CellPos{1, 1});
    }
}

TEST_CASE("in lockstep, a ghost one cell behind never catches up") {
    Match match(corridor("   PG   "), MazeRules::wave());
    for (int tick = 0; tick < 500; ++tick) {
        match.game.tick();
        REQUIRE(match.state.phase == Phase::Playing);
        REQUIRE(match.player.offset == match.ghost.offset);
    }
}

TEST_CASE("player and ghost never pass through each other, at any speeds") {
    std::mt19937 dice(2);
    const auto speed = [&] { return static_cast<int>(kMinSpeed + dice() % (kMaxSpeed - kMinSpeed + 1)); };
    for (int round = 0; round < 2000; ++round) {
        MazeRules rules = oneGhost(static_cast<Behaviour>(dice() % kBehaviourNames.size()), speed(), speed());
        rules.lockstep = dice() % 4 == 0;
        Match match(corridor("%G" + std::string(1 + dice() % 6, ' ') + "P%"), rules, dice());
        bool inOrder = true;
        for (int tick = 0; tick < 6000 && match.state.phase == Phase::Playing; ++tick) {
            inOrder &= match.ghost.cell.column < match.player.cell.column;
            match.game.tick(dice() % 8 == 0 ? std::optional(kDirections[dice() % 4]) : std::nullopt);
        }
        REQUIRE((inOrder && match.state.phase == Phase::Dying));
        REQUIRE(match.ghost.cell.column <= match.player.cell.column);
    }
}

TEST_CASE("each catch costs a life and sends everyone back, and eaten pellets stay eaten") {
    Match match(corridor("%G  .P%"), oneGhost(Behaviour::Wave));
    REQUIRE(match.runUntilCaught());
    match.run(kDyingTicks);
    CHECK((match.state.phase == Phase::Ready && match.state.lives == 2 && match.player.cell == CellPos{5, 1}));
    match.runUntil([&] { return match.state.over(); });
    CHECK((match.state.phase == Phase::Lost && match.state.lives == 0 && match.state.score == 10));
}

TEST_CASE("a bot clears every sample maze, and its input replays alike from the maze and from a pack") {
    int mazes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SECTORWRIGHT_SOURCE_DIR "/maps")) {
        const Level level = must(firstLevelOf(entry.path()));
        if (!level.maze())
            continue;
        ++mazes;
        for (const MazeRules& rules : {level.maze()->rules(), MazeRules::wave()}) {
            INFO(entry.path() << (rules.lockstep ? " in lockstep" : ""));
            const Maze maze = level.maze()->withRules(rules);
            const Recording input = winningInput(maze, rules, 5);
            OwnedGame live(maze, rules, 5);
            const auto digests = digestsOf(live.game, input);
            CHECK(live.game.state().phase == Phase::Won);
            CHECK(!live.game.ghosts().empty());

            const ScratchFolder folder;
            const auto file = must(formats::LevelFile::open(folder.save("a.bin", {{{maze}}})));
            const pack::LevelView stored = file.pack()->level(0);
            OwnedGame packed(pack::PackMaze(stored), pack::rulesOf(stored), 5);
            CHECK(digestsOf(packed.game, input) == digests);
            OwnedGame reseeded(maze, rules, 6);
            CHECK(digestsOf(reseeded.game, input) != digests);
        }
    }
    CHECK(mazes > 0);
}
