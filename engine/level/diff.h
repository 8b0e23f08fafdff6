// What differs between two levels. It is derived, so it serves undo as it serves an edit.
#pragma once

#include "level/sector_level.h"
#include "level/sort_unique.h"

namespace sw {

/// The lines that were added, erased or changed, or whose vertices or sidedefs were. In order.
std::vector<LineId> affectedLines(const SectorLevel& before, const Records& after);

} // namespace sw
