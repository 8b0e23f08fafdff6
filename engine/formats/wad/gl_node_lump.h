// A level's GL nodes in ZDoom's extended formats, which a UDMF map keeps in ZNODES.
#pragma once

#include "bsp/tree.h"
#include "formats/bytes.h"
#include "level/sector_level.h"

namespace sw::formats {

/// In the first format that holds the level: XGLN; XGL2, which numbers lines in 32 bits; or XGL3, which also has
/// partitions in fixed point. The level's ids have no gaps, and the tree is fresh.
Bytes glNodeLump(const SectorLevel& level, const bsp::Tree& tree);

} // namespace sw::formats
