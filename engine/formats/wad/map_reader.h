// Reads a map of any format. Ids are record numbers. What is malformed but plays is read as the engines read it, and
// is listed among the level's flaws.
#pragma once

#include "formats/wad/wad.h"
#include "level/sector_level.h"

namespace sw::formats {

/// Without loading the map. 0 where a lump is missing.
RecordCounts recordCounts(const Wad& wad, const WadMap& map);

/// Whether a map's lump of this name is made from its records, and so goes stale when they change.
bool isDerivedLump(const DoomName& name);

/// Whether it is one of the lumps that follow the marker of a map's GL nodes.
bool isGlNodeLump(const DoomName& name);

/// Of a binary map, it leaves out the vertices after the last one that a line uses, which are a node builder's.
Result<SectorLevel> readMap(const Wad& wad, const WadMap& map);

} // namespace sw::formats
