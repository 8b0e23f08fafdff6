// Where a problem is: as a box to zoom to, and in words.
#pragma once

#include "common/cell.h"
#include "level/record_names.h"

namespace sw::check {

using sw::describe;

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

/// "column 3, row 7", counted from 1 as in a text editor.
inline std::string describe(CellPos cell) {
    return fmt::format("column {}, row {}", cell.column + 1, cell.row + 1);
}

} // namespace sw::check
