// Where a problem is: as a box to zoom to, and in words.
#pragma once

#include "common/cell.h"
#include "level/error.h"
#include "level/sector_level.h"

namespace sw::check {

/// "line 12 at (64, 0)".
inline std::string describe(const SectorLevel& level, LineId line) {
    return fmt::format("line {} at {}", level.lines().numberOf(line), sw::describe(level.segment(line).box().centre()));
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

inline std::string describe(const SectorLevel& level, SectorId sector) {
    return fmt::format("sector {}", level.sectors().numberOf(sector));
}

inline std::string describe(const SectorLevel& level, ThingId thing) {
    return fmt::format("thing {} at {}", level.things().numberOf(thing), sw::describe(level.things()[thing].at));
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
