#include "solve/solver.h"

#include "playtest/level_map.h"
#include "solve/proof/block.h"
#include "solve/proof/soft_locks.h"
#include "solve/search/replay.h"
#include "solve/search/search.h"
#include "solve/territory.h"

namespace sw::solve {
namespace {

constexpr std::int64_t kSearchEffort = 2'000'000;
constexpr std::int64_t kSoftLockEffort = 600'000;
constexpr std::chrono::seconds kLongestSearch(20);
constexpr std::chrono::seconds kLongestOfAll(26);

/// A strafing run gets a little faster, but only from a run-up that few places have room for.
const Ability kPilotsAbility{.size = {world::units(doom::kPlayerRadius), world::units(doom::kPlayerRadius)},
                             .speed = 19.5F};

Doubt doubtOf(const Solution& solution, const Found& found) {
    const Play& last = found.stages.back();
    if (!solution.unplayed.empty())
        return Doubt::Unplayed;
    if (!last.hasExited())
        return found.ranOut ? Doubt::OutOfEffort : Doubt::NoRoute;
    return std::ranges::any_of(last.commands(), &world::Command::killsBosses) ? Doubt::BossDeath : Doubt::None;
}

} // namespace

Result<Solution> solve(const bsp::LiveScene& scene, const Options& options, const std::stop_token& stop) {
    const Effort::Clock::time_point began = Effort::Clock::now();
    const SectorLevel& level = scene.level();
    const playtest::LevelMap map(scene, options.map);
    const std::optional<Play> start = level.sectors().empty() ? std::nullopt : Play::start(map, options.skill);
    if (!start)
        return refused("the level has no player start; place one");

    Solution solution{.unplayed = unplayedIn(level)};
    Effort effort(kSearchEffort, began + kLongestSearch, stop);
    const Goals goals(map);
    Ways generous(*start, goals, generousAbility(map, leewayOf(level)));
    const bool canProve = solution.unplayed.empty() && !hasUnknownSpecials(level);
    Machinery machinery(*start, goals);
    const Reach alone(generous, machinery, *start, {.stopsAtExit = true}, effort);
    const bool isBlocked = canProve && alone.isWhole() && !alone.reachesExit();

    Ways ways(*start, goals, kPilotsAbility);
    Traveller traveller(ways, effort);
    Found found{{*start}};
    if (isBlocked) {
        const Reach helped(generous, machinery, *start, {.monstersHelp = true, .stopsAtExit = true}, effort);
        const bool needsMonster = helped.reachesExit() || !helped.isWhole();
        solution.block = blockOf(generous, machinery, needsMonster ? alone : helped, effort);
        solution.verdict = needsMonster ? Verdict::Unknown : Verdict::Blocked;
        solution.doubt = needsMonster ? Doubt::Monster : Doubt::None;
    } else {
        found = searchForExit(*start, ways, traveller, effort);
        solution.doubt = doubtOf(solution, found);
        solution.verdict = solution.doubt == Doubt::None ? Verdict::Finished : Verdict::Unknown;
        solution.trouble = found.stages.back().hasExited() ? std::nullopt : traveller.lastTrouble();
    }
    solution.route = routeOf(*start, found.stages.back(), goals);
    if (canProve && options.seeksSoftLocks) {
        effort = Effort(kSoftLockEffort, began + kLongestOfAll, stop);
        solution.softLocks = findSoftLocks(found.stages, ways, generous, !isBlocked, effort);
    }
    return solution;
}

} // namespace sw::solve
