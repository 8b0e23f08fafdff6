// The checks, each in a file of its own. A new one is declared here and listed in check.cpp.
#pragma once

#include "check/check.h"
#include "level/error.h"
#include "level/level.h"

namespace sw::check {

void checkLineSides(const SectorLevel& level, Problems& problems);
void checkCollisions(const SectorLevel& level, Problems& problems);
void checkDuplicateVertices(const SectorLevel& level, Problems& problems);
void checkClosedSectors(const SectorLevel& level, Problems& problems);
void checkHeights(const SectorLevel& level, Problems& problems);
void checkUnusedRecords(const SectorLevel& level, Problems& problems);

void checkHasLines(const SectorLevel& level, Problems& problems);
void checkPlayerStart(const SectorLevel& level, Problems& problems);
void checkThings(const SectorLevel& level, Problems& problems);
/// Whether so many lines lie near one another that to compare them would take too long. It goes by a sample.
bool checkCrowding(const SectorLevel& level, Problems& problems);

class Routes;
/// `routes` is null where they are not known.
void checkMissingTextures(const SectorLevel& level, const Routes* routes, Problems& problems);
void checkUnknownPictures(const SectorLevel& level, const Pictures& pictures, Problems& problems);

// These and the checks of routes hold for Doom's specials only.
void checkUnknownThings(const SectorLevel& level, Problems& problems);
void checkTargets(const SectorLevel& level, Problems& problems);
void checkMissingKeys(const SectorLevel& level, Problems& problems);
/// `name` is the level's name in a WAD.
void checkHasExit(const SectorLevel& level, std::string_view name, Problems& problems);

void checkReach(const Routes& routes, Problems& problems);
void checkPits(const Routes& routes, Problems& problems);
void checkLockedInKeys(const Routes& routes, Problems& problems);

/// All of a maze's checks, which share their waves.
void checkMaze(const Maze& maze, Problems& problems);

/// "line 12 at (64, 0)".
inline std::string describe(const SectorLevel& level, LineId line) {
    return fmt::format("line {} at {}", line.value, sw::describe(level.segment(line).box().centre()));
}

inline Box boxOf(const SectorLevel& level, SectorId sector) {
    return level.boundsOf(sector);
}

inline Box boxOf(const SectorLevel& level, LineId line) {
    return level.segment(line).box();
}

inline Box boxOf(const SectorLevel& level, ThingId thing) {
    return Box::around(level.things()[thing].at);
}

template <class Record>
Box boxOf(const SectorLevel& level, const std::vector<Id<Record>>& ids) {
    Box box;
    for (const Id<Record> id : ids)
        box.include(boxOf(level, id));
    return box;
}

inline std::string describe(const SectorLevel& /*level*/, SectorId sector) {
    return fmt::format("sector {}", sector.value);
}

inline std::string describe(const SectorLevel& level, ThingId thing) {
    return fmt::format("thing {} at {}", thing.value, sw::describe(level.things()[thing].at));
}

/// "line 12 at (64, 0) and 3 more". There is at least one.
template <class Record>
std::string describe(const SectorLevel& level, const std::vector<Id<Record>>& ids) {
    return describe(level, ids.front()) + (ids.size() > 1 ? fmt::format(" and {} more", ids.size() - 1) : "");
}

/// "column 3, row 7", counted from 1 as in a text editor.
inline std::string describe(CellPos cell) {
    return fmt::format("column {}, row {}", cell.column + 1, cell.row + 1);
}

} // namespace sw::check
