#include "check/check.h"

#include "check/checks.h"
#include "check/engine_faults/faults.h"
#include "check/view_limits.h"

#include <map>

namespace sw::check {
namespace {

constexpr std::array kGeometryChecks{checkFlaws,         checkLineSides, checkCollisions,   checkDuplicateVertices,
                                     checkClosedSectors, checkHeights,   checkUnusedRecords};
constexpr std::array kSlowGeometryChecks{checkCollisions, checkDuplicateVertices, checkClosedSectors};
constexpr std::array kPlayChecks{checkHasLines, checkPlayerStart, checkThings};

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

Problems defectsOf(const SectorLevel& level, Scope scope = Scope::All, const std::stop_token& stop = {}) {
    Problems defects;
    for (const auto run : kGeometryChecks) {
        if (stop.stop_requested())
            break;
        if (scope == Scope::All || std::ranges::count(kSlowGeometryChecks, run) == 0)
            run(level, defects);
    }
    return defects;
}

Result<SectorLevel> unlessWorse(const SectorLevel& before, const SectorLevel& after) {
    if (after == before)
        return refused("it would change nothing; mend this by hand");
    const auto extent = [](const Problem& defect) {
        return std::max(1, std::visit([](const auto& ids) { return static_cast<int>(ids.size()); }, defect.elements));
    };
    std::map<std::string_view, int> allowed;
    for (const Problem& defect : defectsOf(before))
        allowed[defect.kind] += extent(defect);
    for (const Problem& defect : defectsOf(after))
        allowed[defect.kind] -= extent(defect);
    if (std::ranges::any_of(allowed, [](const auto& entry) { return entry.second < 0; }))
        return refused("it would add a defect; mend this by hand");
    return after;
}

void guard(Fix& fix, const SectorLevel& checked) {
    fix.apply = [checked, apply = std::move(fix.apply)](const SectorLevel& level) -> Result<SectorLevel> {
        if (level != checked)
            return refused("the level has changed since it was checked");
        return apply(level).and_then([&](const SectorLevel& fixed) { return unlessWorse(level, fixed); });
    };
}

Problems problemsOf(const SectorLevel& level, std::string_view name, const Pictures& pictures, Scope scope,
                    const std::stop_token& stop, const limits::NodeSource& nodes) {
    Problems crowding;
    if (scope == Scope::All && checkCrowding(level, crowding))
        scope = Scope::Quick;
    Problems problems = defectsOf(level, scope, stop);
    if (stop.stop_requested())
        return {};
    problems.insert(problems.begin(), crowding.begin(), crowding.end());
    for (const auto run : kPlayChecks)
        run(level, problems);
    const Engine engine(level, name, pictures);
    checkUnknownNumbers(engine, problems);
    checkTargets(engine, problems);
    checkMissingKeys(level, problems);
    checkHasExit(level, name, problems);
    if (stop.stop_requested())
        return {};
    if (scope == Scope::All)
        checkMissingTextures(level, problems);
    checkUnknownPictures(engine, problems);
    checkEngineFaults(engine, scope, problems);
    checkViewLimits(engine, nodes, scope, stop, problems);
    for (Problem& problem : problems)
        if (problem.fix)
            guard(*problem.fix, level);
    return problems;
}

} // namespace

Problems findProblems(const Level& level, const Pictures& pictures, Scope scope, const std::stop_token& stop,
                      const limits::NodeSource& nodes) {
    Problems problems;
    if (const Maze* maze = level.maze())
        checkMaze(*maze, problems);
    else
        problems = problemsOf(*level.sectorLevel(), level.name, pictures, scope, stop, nodes);
    std::ranges::stable_partition(problems, isError);
    return problems;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, isError);
}

} // namespace sw::check
