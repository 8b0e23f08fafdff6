// The sectors that are doors, and how high each opens.
#pragma once

#include "level/links.h"

#include <map>

namespace sw::limits {

enum class Doors : std::uint8_t { AsAtStart, Open };

/// The sectors that a line's action moves.
std::vector<SectorId> sectorsMovedBy(const SectorLevel& level, const Links& links, LineId line);

/// The ceiling of each sector that a line opens as a door, once it is open. It lacks those that are open at the start.
std::map<SectorId, int> openCeilings(const SectorLevel& level);

} // namespace sw::limits
