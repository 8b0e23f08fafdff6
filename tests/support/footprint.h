// A judge of how far an edit reached, which compares every field of every record.
#pragma once

#include "level/sector_level.h"

#include <string>

namespace sw::test {

/// Where an edit may change a level. Rounding may go 2 units beyond the box, or 32 along a sliver that is cut.
struct Footprint {
    Box box;
    /// Sidedefs anywhere may then come to name a new sector that equals their old one.
    bool splitsSectors = false;
    /// The loops round void that the edit has said it will fill. The walls along them may open.
    std::vector<std::vector<Point>> filled;
};

/// To compare with, so that a failure prints what was found.
inline const std::vector<std::string> kNoChanges;

/// One line of text for each record that was changed, added or erased outside the footprint, that was given another id,
/// or that took the id of an erased one. A line that leaves the footprint may be cut, but is the same where it ends.
std::vector<std::string> changesOutside(const SectorLevel& before, const SectorLevel& after,
                                        const Footprint& footprint);

} // namespace sw::test
