#include "check/play.h"

#include "check/checks.h"
#include "check/out_of_reach.h"
#include "level/as_stored.h"
#include "playtest/level_map.h"

#include <map>

namespace sw::check {
namespace {

using ObstacleKind = solve::Obstacle::Kind;

/// Whether two skills have the same of all that bears on where the player gets.
bool playAlike(const solve::Goals& goals, const world::Map& map, int skill, int other) {
    const auto differ = [&](unsigned skills) { return (skills >> (skill - 1) & 1) != (skills >> (other - 1) & 1); };
    for (world::Index index = 0; index < map.facts().capacity.things; ++index) {
        const world::Thing thing = map.thing(index);
        const bool isInTheWay = thing.solid && thing.role != world::Role::Monster;
        const bool matters = isInTheWay || thing.role == world::Role::Destination || thing.trigger != world::kNone ||
                             goals.key(goals.ofThing(index)) != 0;
        if (matters && differ(thing.skills))
            return false;
    }
    for (world::Index index = 0; index < map.facts().capacity.triggers; ++index)
        if (differ(map.trigger(index).deathSkills))
            return false;
    return true;
}

struct BlockedSkills {
    std::vector<int> skills;
    solve::Options options; ///< Of the one that was tried.
    solve::Block block;
};

/// One of each group of skills that play alike is tried, and only where its territory has no exit is it solved.
std::vector<BlockedSkills> blockedSkillsOf(const playtest::LevelMap& map, const solve::Options& solved,
                                           const solve::Solution& solution, const std::stop_token& stop) {
    const solve::Goals goals(map);
    std::map<int, std::vector<int>> groups{{solved.skill, {}}};
    for (int skill = 1; skill <= rules::kSkills; ++skill) {
        const auto alike =
            std::ranges::find_if(groups, [&](const auto& group) { return playAlike(goals, map, group.first, skill); });
        groups[alike == groups.end() ? skill : alike->first].push_back(skill);
    }
    std::vector<BlockedSkills> blocked;
    for (const auto& [skill, skills] : groups) {
        const solve::Options options{.map = solved.map, .skill = skill, .seeksSoftLocks = false};
        if (skill == solved.skill) {
            if (solution.verdict == solve::Verdict::Blocked)
                blocked.push_back({skills, options, solution.block});
            continue;
        }
        const auto territory = solve::Territory::of(map, skill, solve::leewayOf(map.scene().level()), stop,
                                                    {.monstersHelp = true, .stopsAtExit = true});
        if (!territory || territory->reach().reachesExit())
            continue;
        if (const auto other = solve::solve(map.scene(), options, stop);
            other && other->verdict == solve::Verdict::Blocked)
            blocked.push_back({skills, options, other->block});
    }
    return blocked;
}

std::vector<int> skillsIn(const std::vector<BlockedSkills>& blocked) {
    std::vector<int> skills;
    for (const BlockedSkills& each : blocked)
        skills.insert(skills.end(), each.skills.begin(), each.skills.end());
    std::ranges::sort(skills);
    return skills;
}

/// Whether `no-exit`, `missing-key` or `locked-in-key` says the same.
bool isToldOtherwise(const SectorLevel& level, const BlockedSkills& blocked, bool hasExitOnSomeSkill,
                     const Problems& lockedInKeys) {
    Problems others;
    const solve::Obstacle& last = blocked.block.obstacles.back();
    // Whether a level needs an exit at all is for `no-exit` to say.
    if (last.kind == ObstacleKind::NoExit)
        return !hasExitOnSomeSkill;
    if (last.kind == ObstacleKind::MissingKey)
        checkMissingKeys(level, others);
    const auto isLockedIn = [&](const solve::Obstacle& obstacle) {
        return std::ranges::any_of(lockedInKeys, [&](const Problem& key) {
            return std::ranges::count(std::get<std::vector<ThingId>>(key.elements), obstacle.thing) > 0;
        });
    };
    return !others.empty() || std::ranges::any_of(blocked.block.obstacles, isLockedIn);
}

void addBlockedExits(const SectorLevel& level, const std::vector<BlockedSkills>& blocked, Problems& problems) {
    const Problems lockedInKeys = problems;
    const bool hasExitOnSomeSkill = std::ssize(skillsIn(blocked)) < rules::kSkills;
    // Skills that differ in some other way may well be blocked by the same thing.
    std::map<std::string, BlockedSkills> byCause;
    for (const BlockedSkills& each : blocked) {
        if (each.block.obstacles.empty() || isToldOtherwise(level, each, hasExitOnSomeSkill, lockedInKeys))
            continue;
        const auto [same, isNew] = byCause.try_emplace(solve::Words(level, each.options).block(each.block), each);
        if (!isNew)
            same->second.skills.insert(same->second.skills.end(), each.skills.begin(), each.skills.end());
    }
    for (auto& [cause, each] : byCause) {
        std::ranges::sort(each.skills);
        const bool onAll = std::ssize(each.skills) == rules::kSkills;
        problems.push_back(
            problemAt(level, each.block, "unreachable-exit",
                      onAll ? cause : fmt::format("on {}, {}", solve::describeSkills(each.skills), cause)));
    }
}

Problem problemOfSoftLock(const PlayReport& report, const solve::SoftLock& lock) {
    const SectorLevel& level = report.level;
    const solve::Words words = report.words();
    const bool isTrap = lock.kind == solve::SoftLock::Kind::Trap;
    Problem problem{.kind = isTrap ? "pit" : "soft-lock",
                    .message = words.softLock(lock),
                    .area = lock.line ? boxOf(level, lock.line) : boxOf(level, lock.sectors),
                    .elements = lock.line ? Elements(std::vector{lock.line}) : Elements(lock.sectors),
                    .steps = words.steps(lock.route)};
    if (problem.area.empty())
        problem.area = Box::around(solve::pointOf(lock.place));
    return problem;
}

Result<void> canBeSolved(const SectorLevel& level) {
    const Thing* start = level.things().find(level.playerStart());
    if (!start)
        return refused("the level has no player start");
    if (!level.sectorAt(start->at))
        return refused("the player start is in the void");
    if (Problems crowding; checkCrowding(level, crowding))
        return refused("the level has too many lines in a heap");
    return {};
}

PlayReport solveOneSkill(const SectorLevel& level, const std::shared_ptr<const Assets>& assets,
                         const solve::Options& options, const std::stop_token& stop) {
    const bool keepsFractions = level.dialect().format == MapFormat::Udmf;
    PlayReport report{keepsFractions ? level : inWholeUnits(level).level, options};
    report.solution = canBeSolved(report.level).and_then([&] {
        return solve::solve(report.scene.emplace(report.level, assets), options, stop);
    });
    return report;
}

bool canProveBlocks(const PlayReport& report) {
    return report.solution && report.solution->unplayed.empty() && !solve::hasUnknownSpecials(report.level);
}

} // namespace

PlayReport solveLevel(const SectorLevel& level, const std::shared_ptr<const Assets>& assets,
                      const solve::Options& options, const std::stop_token& stop) {
    PlayReport report = solveOneSkill(level, assets, options, stop);
    if (report.scene && canProveBlocks(report))
        report.blockedSkills =
            skillsIn(blockedSkillsOf(playtest::LevelMap(*report.scene, options.map), options, *report.solution, stop));
    return report;
}

PlayReport checkPlay(const SectorLevel& level, const std::shared_ptr<const Assets>& assets,
                     const solve::Options& options, const std::stop_token& stop) {
    PlayReport report = solveOneSkill(level, assets, options, stop);
    if (!report.scene || !canProveBlocks(report) || stop.stop_requested())
        return report;

    const playtest::LevelMap map(*report.scene, options.map);
    const std::vector<BlockedSkills> blocked = blockedSkillsOf(map, options, *report.solution, stop);
    report.blockedSkills = skillsIn(blocked);
    const auto territory = solve::Territory::of(map, options.skill, solve::leewayOf(level), stop);
    if (territory)
        checkLockedInKeys(report.level, *territory, report.problems);
    addBlockedExits(report.level, blocked, report.problems);
    if (territory)
        checkUnreachableAreas(report.level, *territory, report.words(), *report.solution, report.problems);
    for (const solve::SoftLock& lock : report.solution->softLocks)
        report.problems.push_back(problemOfSoftLock(report, lock));
    return report;
}

Problem problemAt(const SectorLevel& level, const solve::Block& block, std::string_view kind, std::string message) {
    // The last is what must be mended, as the others only wait for a key or a switch.
    const solve::Obstacle& obstacle = block.obstacles.back();
    Problem problem{.kind = kind, .message = std::move(message)};
    if (obstacle.thing) {
        problem.area = boxOf(level, obstacle.thing);
        problem.elements = std::vector{obstacle.thing};
    } else if (obstacle.line) {
        problem.area = boxOf(level, obstacle.line);
        problem.elements = std::vector{obstacle.line};
    } else if (obstacle.kind != ObstacleKind::NoExit) {
        problem.area = Box::around(solve::pointOf(obstacle.place), doom::kPlayerRadius * kUnit);
    }
    return problem;
}

} // namespace sw::check
