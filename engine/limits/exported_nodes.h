// The nodes that a level gets in a WAD.
#pragma once

#include "level/sector_level.h"
#include "limits/nodes.h"

#include <stop_token>

namespace sw::limits {

/// The nodes that `export` builds for a level in a binary format, to be counted with `Stage::of`. For the original
/// game that takes a search, of up to a second or two. Empty if it was stopped, or if the level has no walls.
std::optional<Nodes> exportedNodes(const SectorLevel& level, const std::stop_token& stop = {});

} // namespace sw::limits
