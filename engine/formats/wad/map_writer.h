// Turns a sector level into the lumps of a map, in the format that its dialect names.
#pragma once

#include "formats/wad/former_map.h"
#include "formats/warnings.h"
#include "level/error.h"
#include "level/sector_level.h"

#include <stop_token>

namespace sw::formats {

struct MapLump {
    DoomName name{};
    Bytes data;
};

struct MapLumps {
    std::vector<MapLump> lumps; ///< In the order in which they follow the marker.
    bool keptNodes = false;
};

/// Whether a map's nodes, and a binary map's blockmap, are built anew even where the old ones would do.
/// The original game's limits overrule either choice of nodes: see `limits::FormerNodes`.
enum class Rebuild : bool { IfStale, Always };

/// The level that the lumps of a binary map would describe, but that it shares no sidedefs.
SectorLevel asInBinaryMap(const SectorLevel& source);

/// Of `former`, which may be null, it keeps the built lumps that still describe the level, and says which must go.
/// Refuses a level that is past a limit of the format.
Result<MapLumps> mapLumps(const SectorLevel& source, const FormerMap* former, Rebuild rebuild, Warnings& warnings,
                          const std::stop_token& stop);

} // namespace sw::formats
