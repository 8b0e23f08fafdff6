// The times and the extras of the whole arcade game.
#include "match.h"
#include "support/catch.h"
#include "support/sample_packs.h"

using namespace sw;
using namespace sw::pacman;
using namespace sw::test;

namespace {

/// The player runs west over `pellets` of them, and the maze has one more that is sealed.
Maze pelletRun(int pellets) {
    return corridor("%" + std::string(pellets, '.') + "P%");
}

struct LaterRound {
    LaterRound(const Maze& maze, const MazeRules& rules, Carried carried)
        : scratch(Pacman::scratchSize(maze.width(), maze.height())), game(maze, rules, 1, scratch, carried) {}

    std::vector<std::uint16_t> scratch;
    Pacman game;
};

/// With a wanted turn from the start.
int ticksRoundCorner(const MazeRules& rules) {
    Match match(mazeOf("%%%%%%/%   P%/% %%%%/% %%%%/%.%%%%/%%%%%%"), rules);
    match.game.tick(Direction::South);
    REQUIRE(match.runUntil([&] { return match.state.over(); }));
    return static_cast<int>(match.state.ticks);
}

/// Along the shorter way round a maze that is `cells` long.
int gapBetween(int a, int b, int cells) {
    const int direct = std::abs(a - b);
    return std::min(direct, cells * kCellParts - direct);
}

} // namespace

TEST_CASE("of 244 pellets the 70th and the 170th bring a fruit, which scores and pops up where it is eaten") {
    Match match(pelletRun(243), {.fruit = true});
    const Bonus& fruit = match.state.fruit;
    REQUIRE(match.runUntil([&] { return fruit.shown(); }));
    CHECK(match.state.pelletsLeft == 244 - 70);
    REQUIRE(match.runUntil([&] { return fruit.eaten == 1; }));
    CHECK(match.player.cell == fruit.cell);
    CHECK(match.state.score == 10 * (244 - match.state.pelletsLeft) + 100);
    CHECK(match.state.popUps[0] == PopUp{fruit.cell, 100, kPopUpTicks});
    match.run(kPopUpTicks);
    CHECK_FALSE(match.state.popUps[0].shown());

    REQUIRE(match.runUntil([&] { return fruit.shown(); }));
    CHECK(match.state.pelletsLeft == 244 - 170);
    REQUIRE(match.runUntil([&] { return !fruit.shown(); }));
    CHECK((fruit.appeared == 2 && fruit.eaten == 1));
}

TEST_CASE("the fruit lies under the sample's ghost house, and in any maze where the player can get") {
    CHECK(Match(*sampleLevel("maze").maze(), {.fruit = true}).state.fruit.cell == CellPos{9, 11});
    std::mt19937 dice(3);
    for (int round = 0; round < 300; ++round) {
        const Maze maze = randomMaze(dice);
        std::vector<std::uint16_t> scratch(LeeWave::scratchSize(maze.width(), maze.height()));
        LeeWave wave(maze.width(), maze.height(), scratch);
        wave.flood(maze, maze.find(Cell::Player).front(), Mover::Player);
        REQUIRE(wave.reached(Match(maze, {.fruit = true}).state.fruit.cell));
    }
}

TEST_CASE("a fruit stays nine and a half seconds in a small maze, and goes with a life") {
    Match match(corridor("%G      .P%"), {.ghostCount = 1, .fruit = true});
    REQUIRE(match.runUntil([&] { return match.state.fruit.shown(); }));
    CHECK(match.state.fruit.ticksLeft == 570);
    match.game.tick(Direction::East);
    REQUIRE(match.runUntilCaught());
    REQUIRE(match.state.fruit.shown());
    match.run(kDyingTicks);
    CHECK_FALSE(match.state.fruit.shown());
}

TEST_CASE("the extra life comes once, by the score of all rounds, and never makes more than nine") {
    const auto livesAfterRun = [](int carriedScore, std::uint8_t lives) {
        LaterRound round(pelletRun(5), {.lives = lives, .extraLifeScore = 1000}, {2, carriedScore});
        for (int tick = 0; tick < 300; ++tick)
            round.game.tick();
        return round.game.state().lives;
    };
    CHECK(livesAfterRun(940, 3) == 3);
    CHECK(livesAfterRun(950, 3) == 4);
    CHECK(livesAfterRun(990, 3) == 4);
    CHECK(livesAfterRun(1000, 3) == 3);
    CHECK(livesAfterRun(990, 9) == 9);
}

TEST_CASE("the chaser speeds up with 20 of 244 pellets left and again with 10, and then does not scatter") {
    const std::string wall(246, '%');
    const Maze maze =
        mazeOf(wall + "/%" + std::string(243, '.') + "P%/" + wall + "/%G" + std::string(242, ' ') + ".%/" + wall);
    MazeRules rules = oneGhost(Behaviour::Chaser, 30);
    rules.chaserSpeedsUp = true;
    rules.periodSeconds = {240};
    Match match(maze, rules);
    const auto speedAt = [&](int pelletsLeft) {
        REQUIRE(match.runUntil([&] { return match.state.pelletsLeft == pelletsLeft; }));
        const int before = match.ghost.x();
        match.game.tick();
        return match.ghost.x() - before;
    };
    CHECK(speedAt(21) == 30);
    CHECK(match.game.target(0) != match.player.cell);
    CHECK(speedAt(20) == 32);
    CHECK(match.game.target(0) == match.player.cell);
    CHECK(speedAt(11) == 32);
    CHECK(speedAt(10) == 34);
}

TEST_CASE("an early turn gains on a corner, but not in lockstep") {
    CHECK(ticksRoundCorner({.earlyTurns = true}) == ticksRoundCorner({}) - 3);
    CHECK(ticksRoundCorner({.lockstep = true, .earlyTurns = true}) == ticksRoundCorner({.lockstep = true}));
}

TEST_CASE("with early turns, a turn that is asked for just past the middle is still taken") {
    for (const bool early : {false, true}) {
        Match match(mazeOf("%%%%%%/%.  P%/%% %%%/%% %%%/%%%%%%"), {.earlyTurns = early});
        REQUIRE(match.runUntil([&] { return match.player.cell.column == 2 && match.player.offset > 0; }));
        match.game.tick(Direction::South);
        CHECK(match.player.facing == (early ? Direction::South : Direction::West));
    }
}

TEST_CASE("a player who cuts corners never jumps, leaves the open cells or passes a ghost, in tunnels too") {
    std::mt19937 dice(5);
    const auto speed = [&] { return static_cast<int>(kMinSpeed + dice() % (kMaxSpeed - kMinSpeed + 1)); };
    int cutting = 0;
    for (int round = 0; round < 600; ++round) {
        const Maze maze = randomMaze(dice);
        MazeRules rules = oneGhost(static_cast<Behaviour>(dice() % kBehaviourNames.size()), speed(), speed());
        rules.earlyTurns = rules.chaserSpeedsUp = true;
        rules.frightSeconds = 0;
        Match match(maze, rules, dice());
        bool isSound = true;
        for (int tick = 0; tick < 600 && match.state.phase == Phase::Playing; ++tick) {
            const PacmanState before = match.state;
            match.game.tick(dice() % 3 == 0 ? std::optional(kDirections[dice() % 4]) : std::nullopt);
            const Actor& player = match.player;
            cutting += player.aside != 0 ? 1 : 0;
            isSound &= gapBetween(player.x(), before.player.x(), maze.width()) <= rules.playerSpeed;
            isSound &= gapBetween(player.y(), before.player.y(), maze.height()) <= rules.playerSpeed;
            isSound &= admits(maze.at(player.cell), Mover::Player);
            isSound &= player.aside == 0 || (std::abs(player.aside) < kCellParts / 2 && player.offset >= 0);
            if (match.state.ghostCount == 0 || match.state.phase != Phase::Playing)
                continue;
            const bool swapped = player.cell == before.ghosts[0].cell && match.ghost.cell == before.player.cell;
            isSound &= !swapped && player.cell != match.ghost.cell;
        }
        REQUIRE(isSound);
    }
    CHECK(cutting > 1000);
}

TEST_CASE("fright lasts as long as the rules say, and at 0 a power pellet only turns the ghosts back") {
    for (const std::uint8_t seconds : {0, 3}) {
        Match match(corridor("%G             oP%"), {.ghostCount = 1, .frightSeconds = seconds});
        REQUIRE(match.runUntil([&] { return match.state.score > 0; }));
        CHECK(match.state.frightTicks == seconds * kTicksPerSecond);
        CHECK(match.ghost.mode == (seconds == 0 ? GhostMode::Hunting : GhostMode::Frightened));
        CHECK(match.ghost.turnsBack);
    }
}

TEST_CASE("scatter and chase follow the rules' times, and a period of 0 is left out") {
    Match match(corridor("%G %P %"), {.periodSeconds = {0, 2, 1, 0, 2, 1, 0}});
    std::string modes;
    for (int second = 0; second < 8; ++second) {
        modes += match.game.scattering() ? 's' : 'c';
        match.run(kTicksPerSecond);
    }
    CHECK(modes == "ccsssccc");
}

TEST_CASE("rounds get faster and less forgiving only with rising difficulty, and bring other fruit") {
    const MazeRules full = MazeRules::fullArcade();
    CHECK(rulesOfRound(full, 1) == full);
    CHECK(rulesOfRound(MazeRules::arcade(), 9) == MazeRules::arcade());

    const LaterRound fifth(pelletRun(3), full, {5, 0});
    const MazeRules& rules = fifth.game.rules();
    CHECK((rules.playerSpeed == 75 && rules.ghosts[0].speed == 70 && rules.frightSeconds == 3));
    CHECK(rules.periodSeconds == std::array<std::uint8_t, kPeriods>{5, 20, 5, 20, 5, 20, 0});
    CHECK(pointsFor(fifth.game.state().fruit.kind) == 700);
    CHECK(pelletsLeftAtSpeedUp(244, full, 5) == 40);
    CHECK(pointsFor(fruitOfRound(13)) == 5000);

    MazeRules fastest = full;
    fastest.playerSpeed = fastest.ghosts[0].speed = kMaxSpeed;
    for (int round = 1; round < 300; ++round)
        REQUIRE(rulesOfRound(fastest, round).valid());
}
