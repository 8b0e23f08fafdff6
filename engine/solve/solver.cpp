#include "solve/solver.h"

#include "playtest/level_map.h"
#include "solve/proof/block.h"
#include "solve/proof/soft_locks.h"
#include "solve/search/replay.h"
#include "solve/search/search.h"
#include "solve/territory.h"
#include "world/fit.h"

namespace sw::solve {
namespace {

constexpr std::int64_t kSearchEffort = 1'200'000;
constexpr std::int64_t kSoftLockEffort = 600'000;
constexpr std::chrono::seconds kLongestSearch(20);
constexpr std::chrono::seconds kLongestOfAll(26);

/// Slopes and the like cast no doubt on a route that keeps off their sectors.
bool meetsUnplayed(const SectorLevel& level, const Solution& solution, const Play& start, const Play& end) {
    const auto isEverywhere = [](Unplayed kind) {
        return kind == Unplayed::Script || kind == Unplayed::Polyobject || kind == Unplayed::Portal;
    };
    if (solution.unplayed.empty())
        return false;
    if (!end.hasExited() || std::ranges::any_of(solution.unplayed, isEverywhere))
        return true;
    const std::vector<bool> unplayed = unplayedSectors(level, start.state().map);
    Play play = start;
    return std::ranges::any_of(end.commands(), [&](const world::Command& command) {
        play.advance(command);
        return std::ranges::any_of(world::sectorsUnder(play.state(), play.body()),
                                   [&](Index sector) { return unplayed[sector]; });
    });
}

Doubt doubtOf(const SectorLevel& level, const Solution& solution, const Found& found) {
    const Play& last = found.stages.back();
    if (meetsUnplayed(level, solution, found.stages.front(), last))
        return Doubt::Unplayed;
    if (!last.hasExited())
        return found.ranOut ? Doubt::OutOfEffort : Doubt::NoRoute;
    return std::ranges::any_of(last.commands(), &world::Command::killsBosses) ? Doubt::BossDeath : Doubt::None;
}

/// Returns whether a player alone can reach no exit, and then gives the solution its verdict and its block.
bool findBlock(const Play& start, Ways& generous, Effort& effort, Solution& solution) {
    if (!generous.goals().hasAnyExit()) {
        solution.verdict = Verdict::Blocked;
        solution.block = {.obstacles = {{Obstacle::Kind::NoExit}}};
        return true;
    }
    Machinery machinery(start, generous.goals());
    const Reach alone(generous, machinery, start, {.stopsAtExit = true}, effort);
    if (!alone.isWhole() || alone.reachesExit())
        return false;
    const Reach helped(generous, machinery, start, {.monstersHelp = true, .stopsAtExit = true}, effort);
    const bool mayNeedMonster = helped.reachesExit() || !helped.isWhole();
    solution.block = blockOf(generous, machinery, mayNeedMonster ? alone : helped, effort);
    solution.verdict = mayNeedMonster ? Verdict::Unknown : Verdict::Blocked;
    solution.doubt = mayNeedMonster ? Doubt::Monster : Doubt::None;
    return true;
}

/// With the pilot's own ways, and then with bolder ones.
Found searchInTurn(const Play& start, Ways& ways, Effort::Clock::time_point deadline, const std::stop_token& stop) {
    Effort effort(kSearchEffort, deadline, stop);
    Found found = searchForExit(start, ways, effort);
    if (found.stages.back().hasExited())
        return found;
    Ways bolder(start, ways.goals(), boldAbility());
    effort = Effort(kSearchEffort, deadline, stop);
    Found again = searchForExit(start, bolder, effort);
    return again.stages.back().hasExited() ? std::move(again) : std::move(found);
}

} // namespace

Result<Solution> solve(const bsp::LiveScene& scene, const Options& options, const std::stop_token& stop) {
    const Effort::Clock::time_point began = Effort::Clock::now();
    const SectorLevel& level = scene.level();
    const playtest::LevelMap map(scene, options.map);
    const std::optional<Play> start = level.sectors().empty() ? std::nullopt : Play::start(map, options.skill);
    if (!start)
        return refused("the level has no player start; place one");

    const MapInfo info = scene.assets() ? scene.assets()->definitions().map(options.map) : MapInfo();
    Solution solution{.unplayed = unplayedIn(level, info)};
    const bool canProve = solution.unplayed.empty() && !hasUnknownSpecials(level);
    Effort effort(kSearchEffort, began + kLongestSearch, stop);
    const Goals goals(map);
    Ways generous(*start, goals, generousAbility(map, leewayOf(level)));
    const bool isBlocked = canProve && findBlock(*start, generous, effort, solution);

    Ways ways(*start, goals, pilotsAbility());
    Found found{{*start}};
    if (!isBlocked) {
        found = searchInTurn(*start, ways, began + kLongestSearch, stop);
        solution.doubt = doubtOf(level, solution, found);
        solution.verdict = solution.doubt == Doubt::None ? Verdict::Finished : Verdict::Unknown;
        solution.trouble = found.trouble;
    }
    solution.route = routeOf(*start, found.stages.back(), goals);
    if (canProve && options.seeksSoftLocks) {
        effort = Effort(kSoftLockEffort, began + kLongestOfAll, stop);
        solution.softLocks = findSoftLocks(found.stages, ways, generous, !isBlocked, effort);
    }
    return solution;
}

} // namespace sw::solve
