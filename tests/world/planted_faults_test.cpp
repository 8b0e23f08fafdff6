#include "dsda.h"
#include "puzzle.h"
#include "solve/solver.h"
#include "support/catch.h"
#include "support/freedoom.h"

namespace sw::test {
namespace {

using solve::Obstacle;
using solve::Verdict;

/// SECTORWRIGHT_PUZZLES asks for more.
unsigned puzzleCount() {
    const char* asked = std::getenv("SECTORWRIGHT_PUZZLES");
    return asked ? std::stoul(asked) : 10;
}

solve::Solution solvePuzzle(const Puzzle& made) {
    return must(solve::solve(bsp::LiveScene(made.level), {.map = "MAP01"}));
}

bool isAtFault(const Puzzle& made, Vec2 place) {
    return made.fault.contains(Point::nearest(place.x, place.y));
}

} // namespace

TEST_CASE("a random level without a fault is finished, and has no soft lock") {
    const unsigned seed = GENERATE(range(0U, 3 * puzzleCount()));
    CAPTURE(seed);
    const Puzzle made = puzzle(seed, Plant::Nothing);
    const solve::Solution solution = solvePuzzle(made);
    REQUIRE(solution.verdict == Verdict::Finished);
    CHECK(solution.softLocks.empty());
    if (seed % 8 == 1) {
        Commands commands = solution.route.commands;
        hold(commands, 10); // So that the engine is seen to end the level first.
        const Comparison played = compareWithDsda(made.level, commands);
        CHECK(played.difference == kNoDifference);
        CHECK(played.exited);
    }
}

TEST_CASE("a block that is planted in a random level is found, with its place and its cause") {
    const auto [plant, cause] = GENERATE(table<Plant, Obstacle::Kind>({
        {Plant::HighStep, Obstacle::Kind::Step},
        {Plant::LowCeiling, Obstacle::Kind::Headroom},
        {Plant::NarrowGap, Obstacle::Kind::Gap},
        {Plant::Fence, Obstacle::Kind::Impassable},
        {Plant::Pillar, Obstacle::Kind::Thing},
        {Plant::NoKey, Obstacle::Kind::MissingKey},
        {Plant::KeyBehindItsDoor, Obstacle::Kind::KeyBeyond},
        {Plant::SwitchBehindItsDoor, Obstacle::Kind::TriggerBeyond},
    }));
    const unsigned seed = GENERATE(range(0U, puzzleCount()));
    CAPTURE(plant, seed);
    const Puzzle made = puzzle(seed, plant);
    const solve::Solution solution = solvePuzzle(made);
    REQUIRE(solution.verdict == Verdict::Blocked);
    REQUIRE(solution.block.obstacles.size() == 1);
    CHECK(solution.block.obstacles.front().kind == cause);
    CHECK(isAtFault(made, solution.block.obstacles.front().place));
    CHECK(solution.block.isCircular == (plant == Plant::KeyBehindItsDoor || plant == Plant::SwitchBehindItsDoor));
}

TEST_CASE("a soft lock that is planted in a random level is found, with a route into it") {
    const Plant plant =
        GENERATE(Plant::Pit, Plant::DropBeforeKey, Plant::DoorThatOpensOnce, Plant::SwitchThatShutsDoor);
    const unsigned seed = GENERATE(range(0U, puzzleCount()));
    CAPTURE(plant, seed);
    const Puzzle made = puzzle(seed, plant);
    const solve::Solution solution = solvePuzzle(made);
    // The way may lead through a door that opens once, and back.
    CHECK((solution.verdict == Verdict::Finished || plant == Plant::DoorThatOpensOnce));
    const auto found = std::ranges::find_if(solution.softLocks, [&](const solve::SoftLock& lock) {
        return made.blame ? lock.line == made.blame : isAtFault(made, lock.place);
    });
    REQUIRE(found != solution.softLocks.end());
    CHECK(found->route.trail.back().position == found->place);
    if (!made.blame)
        CHECK(found->route.steps.back().kind == solve::Step::Kind::Drop);
}

} // namespace sw::test
