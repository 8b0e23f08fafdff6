// What another node builder did to a map's segs and blockmap on purpose, at the mapper's request.
#pragma once

#include "formats/wad/former_map.h"
#include "formats/warnings.h"

namespace sw::formats {

/// Segs are turned for horizons and like effects. Those of a line that lies where it did are turned in the new SEGS
/// lump of `level` too. Says so, and says which tricks with segs are lost.
void carrySegTricks(const FormerMap& former, const SectorLevel& level, Bytes& segs, Warnings& warnings);

/// Warns of walls that could be walked through, because the old blockmap left them out.
void warnOfBlockmapTricks(const FormerMap& former, Warnings& warnings);

} // namespace sw::formats
