#include "formats/flash/board_play.h"

#include "level/as_stored.h"
#include "playtest/level_map.h"
#include "solve/words.h"

namespace sw::formats {
namespace {

BoardVerdict blockedOnBoard(const std::string& cause, bool needsMonster = false) {
    return {solve::Verdict::Blocked, "cannot be finished on the board: " + cause, needsMonster};
}

BoardVerdict unknownOnBoard(const std::string& cause) {
    return {solve::Verdict::Unknown, "no finish was proved on the board: " + cause};
}

} // namespace

solve::Leeway leewayOnBoard(const SectorLevel& level) {
    solve::Leeway leeway = solve::leewayOf(level);
    leeway.jump = 0;
    return leeway;
}

bool mayReachExitOnBoard(const world::Map& map, const solve::Leeway& leeway) {
    const auto territory = solve::Territory::of(map, kBoardSkill, leeway, {}, {.stopsAtExit = true});
    return !territory || territory->reach().reachesExit();
}

BoardVerdict verdictOnBoard(const OutputLevel& output, const BoardLevel& prepared, const solve::Solution* solved,
                            const std::stop_token& stop) {
    if (!prepared.misfit.empty())
        return blockedOnBoard(prepared.misfit);
    for (const BoardLack& lack : prepared.lacks)
        if (lack.barsExit)
            return blockedOnBoard(lack.what);

    const SectorLevel level = inWholeUnits(*output.level.sectorLevel()).level;
    if (level.sectors().empty() || !level.playerStart())
        return blockedOnBoard("it has no player start");
    const bsp::LiveScene scene(level, output.assets);
    const solve::Options options{.map = output.level.name, .skill = kBoardSkill, .seeksSoftLocks = false};
    const solve::Words words(level, options);
    const playtest::LevelMap map(scene, options.map);
    const solve::Leeway leeway = leewayOnBoard(level);
    if (const auto alone = solve::Territory::of(map, kBoardSkill, leeway, stop, {.stopsAtExit = true});
        alone && !alone->reach().reachesExit()) {
        const std::string block = words.block(alone->blockBeforeExit());
        const auto helped =
            solve::Territory::of(map, kBoardSkill, leeway, stop, {.monstersHelp = true, .stopsAtExit = true});
        const bool needsMonster = helped && helped->reach().reachesExit();
        return blockedOnBoard(needsMonster ? "monsters stand still, so " + block : block, needsMonster);
    }

    const bool isSameLevel = level == *output.level.sectorLevel();
    Result<solve::Solution> solution = solved && isSameLevel ? *solved : solve::solve(scene, options, stop);
    if (!solution)
        return unknownOnBoard(solution.error().message);
    // The board plays by `world` too, so what that leaves out is no doubt there.
    const std::vector<solve::Step>& steps = solution->route.steps;
    if (steps.empty() || steps.back().kind != solve::Step::Kind::Exit)
        return unknownOnBoard("the solver found no route");
    for (const BoardLack& lack : prepared.lacks)
        if (lack.kind == BoardLack::Kind::Room)
            return unknownOnBoard(lack.what);
    if (std::ranges::count(steps, solve::Step::Kind::BossDeath, &solve::Step::kind) > 0)
        return unknownOnBoard("its route needs the bosses beaten, which there takes coming up to one");
    return {solve::Verdict::Finished, "can be finished on the board"};
}

} // namespace sw::formats
