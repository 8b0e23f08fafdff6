// The operation that sets a maze's rules.
#include "operations/mazes.h"

namespace sw::operations {
namespace {

/// Sets the numbers that are given and within their limits, and remembers one that is not.
struct RuleSetter {
    template <class Stored>
    void number(Stored& rule, std::optional<int> value, int lowest, int highest, std::string_view unit = "") {
        if (value && (*value < lowest || *value > highest))
            fitting = refused("it takes {} to {}{}, not {}", lowest, highest, unit, *value);
        else if (value)
            rule = static_cast<Stored>(*value);
    }

    void speed(std::uint8_t& rule, std::optional<int> tenths) {
        if (tenths && (*tenths < kMinSpeed || *tenths > kMaxSpeed))
            fitting =
                refused("it takes {} to {} cells a second, not {:g}", kMinSpeed / 10, kMaxSpeed / 10, *tenths / 10.0);
        else if (tenths)
            rule = static_cast<std::uint8_t>(*tenths);
    }

    Result<void> fitting;
};

} // namespace

Result<Maze> SetRules::operator()(const Maze& maze) const {
    MazeRules rules = preset ? kPresets[*preset] : maze.rules();
    RuleSetter set;
    set.number(rules.lives, lives, 1, kMaxLives);
    set.speed(rules.playerSpeed, playerSpeed);
    set.number(rules.ghostCount, ghostCount, 0, kMaxGhosts);
    set.number(rules.frightSeconds, frightSeconds, 0, kMaxFrightSeconds, " seconds");
    set.number(rules.extraLifeScore, extraLifeScore, 0, kMaxExtraLifeScore, " points");
    rules.lockstep = lockstep.value_or(rules.lockstep);
    rules.fruit = fruit.value_or(rules.fruit);
    rules.chaserSpeedsUp = chaserSpeedsUp.value_or(rules.chaserSpeedsUp);
    rules.earlyTurns = earlyTurns.value_or(rules.earlyTurns);
    rules.risingDifficulty = risingDifficulty.value_or(rules.risingDifficulty);

    if (ghost && *ghost > rules.ghostCount)
        return refused("there is no ghost {}; the maze has {}", *ghost, rules.ghostCount);
    for (int index = 0; index < rules.ghostCount; ++index) {
        if (ghost && *ghost != index + 1)
            continue;
        set.number(rules.ghosts[index].behaviour, behaviour, 0, static_cast<int>(Behaviour::Shy));
        set.speed(rules.ghosts[index].speed, speed);
    }

    if (cycle == kCycles && chaseSeconds)
        return refused("the chase of cycle {} has no end, so it takes no time", kCycles);
    for (int period = 0; period < kPeriods; ++period)
        if (!cycle || *cycle == period / 2 + 1)
            set.number(rules.periodSeconds[period], period % 2 == 0 ? scatterSeconds : chaseSeconds, 0,
                       kMaxPeriodSeconds, " seconds");
    return set.fitting.map([&] { return maze.withRules(rules); });
}

} // namespace sw::operations
