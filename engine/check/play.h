// The checks that need the solver: whether a level can be finished, and where a player gets stuck or never gets to.
// They may take seconds, and give only warnings.
#pragma once

#include "check/problem.h"
#include "playtest/demo.h"
#include "solve/words.h"

namespace sw::check {

struct PlayReport {
    SectorLevel level; ///< As a WAD would hold it. Its ids are those of the level that was given.
    solve::Options options;
    /// Or why the level cannot be solved at all, such as that it has no player start.
    Result<solve::Solution> solution;
    std::optional<bsp::LiveScene> scene; ///< There is one if there is a solution.
    std::vector<int> blockedSkills;      ///< In order, from 1. The skill that was solved may be among them.
    Problems problems;                   ///< They leave out what `findProblems` tells.

    bool isFinished() const { return solution && solution->verdict == solve::Verdict::Finished; }
    solve::Words words() const { return {level, options}; }
    /// Such as "can be finished on skill 3 in 1:07, but not on skills 4 and 5".
    std::string verdict() const;
    /// Why it is not finished. Empty if it is.
    std::string cause() const;
    std::string verdictWithCause() const;

    /// One of the solution's routes, at its first tic.
    Result<playtest::Run> runOf(const solve::Route& route) const;
    /// Likewise as a demo, for the map that `options` names.
    Result<playtest::SavedDemo> demoOf(const solve::Route& route) const;
};

/// The report is of no use once `stop` was requested. The assets give the heights of textures, and may be null.
PlayReport checkPlay(const SectorLevel& level, const std::shared_ptr<const Assets>& assets,
                     const solve::Options& options, const std::stop_token& stop = {});
/// The same without the problems, which is quicker.
PlayReport solveLevel(const SectorLevel& level, const std::shared_ptr<const Assets>& assets,
                      const solve::Options& options, const std::stop_token& stop = {});

/// A warning at the obstacle that must be mended. The block has at least one.
Problem problemAt(const SectorLevel& level, const solve::Block& block, std::string_view kind, std::string message);

} // namespace sw::check
