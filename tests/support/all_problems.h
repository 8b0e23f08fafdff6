// What `check` lists of a level: the problems that need the solver too.
#pragma once

#include "check/check.h"
#include "check/play.h"

namespace sw::test {

inline check::Problems allProblems(const Level& level, const check::Pictures& pictures = {}) {
    check::Problems problems = check::findProblems(level, pictures);
    if (const SectorLevel* sectors = level.sectorLevel())
        for (const check::Problem& problem : check::checkPlay(*sectors, nullptr, {.map = level.name}).problems)
            problems.push_back(problem);
    return problems;
}

} // namespace sw::test
