// Doom's collision grid as the 16-bit words of its lump: for each block of 128 units, the lines that touch it.
#pragma once

#include "level/sector_level.h"

#include <optional>
#include <string>

namespace sw::playtest {

/// The grid's corner and size. An offset for each block follows, and then the lists.
inline constexpr std::size_t kBlockmapHeaderWords = 4;

/// Blocks with the same lines share a list. Nothing where the offsets cannot reach every list.
std::optional<std::u16string> blockmapWords(const SectorLevel& level);

} // namespace sw::playtest
