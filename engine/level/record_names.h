// How messages name a line, a sector or a thing: by its number, and its place where it has one.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw {

/// "line 12 at (64, 0)".
inline std::string describe(const SectorLevel& level, LineId line) {
    return fmt::format("line {} at {}", level.lines().numberOf(line), describe(level.segment(line).box().centre()));
}

inline std::string describe(const SectorLevel& level, SectorId sector) {
    return fmt::format("sector {}", level.sectors().numberOf(sector));
}

inline std::string describe(const SectorLevel& level, ThingId thing) {
    return fmt::format("thing {} at {}", level.things().numberOf(thing), describe(level.things()[thing].at));
}

/// "line 12 at (64, 0) and 3 more". There is at least one.
template <class Record>
std::string describe(const SectorLevel& level, const std::vector<Id<Record>>& ids) {
    return describe(level, ids.front()) + (ids.size() > 1 ? fmt::format(" and {} more", ids.size() - 1) : "");
}

} // namespace sw
