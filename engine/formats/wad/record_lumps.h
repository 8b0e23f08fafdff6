// The lumps that hold a binary map's records, in the Doom and the Hexen format.
#pragma once

#include "formats/bytes.h"
#include "formats/warnings.h"
#include "level/sector_level.h"

namespace sw::formats {

/// A lump of fixed-size records.
struct RecordLump {
    std::string_view name;
    std::size_t recordSize = 0;
};

inline constexpr RecordLump kThingsLump{"THINGS", 10};
inline constexpr RecordLump kLinesLump{"LINEDEFS", 14};
inline constexpr RecordLump kSidesLump{"SIDEDEFS", 30};
inline constexpr RecordLump kVerticesLump{"VERTEXES", 4};
inline constexpr RecordLump kSectorsLump{"SECTORS", 26};

inline constexpr RecordLump kHexenThingsLump{"THINGS", 20};
inline constexpr RecordLump kHexenLinesLump{"LINEDEFS", 16};

inline constexpr std::uint16_t kNoSidedef = 0xFFFF;

/// The vertices go with the nodes, which add to them.
struct RecordLumps {
    Bytes things;
    Bytes lines;
    Bytes sides;
    Bytes sectors;
};

/// The level's ids have no gaps and fit 16 bits. Warns of the values that the format cannot hold.
RecordLumps recordLumps(const SectorLevel& level, Warnings& warnings);

} // namespace sw::formats
