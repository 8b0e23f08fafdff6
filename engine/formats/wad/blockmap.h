// Doom's collision grid: for each block of 128 units, the lines that touch it.
#pragma once

#include "formats/bytes.h"
#include "level/sector_level.h"

namespace sw::formats {

/// The original game reads its offsets as signed numbers.
inline constexpr std::size_t kVanillaBlockmapSize = 0x10000;

/// The level is in whole units. Nothing where the lump's 16-bit offsets cannot reach every list.
std::optional<Bytes> blockmapLump(const SectorLevel& level);

/// For each of so many lines, whether any block lists it. Nothing where the lump is no whole blockmap.
std::optional<std::vector<bool>> linesInBlockmap(ByteView lump, std::size_t lineCount);

} // namespace sw::formats
