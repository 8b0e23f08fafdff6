// Bakes a sector level's lines, sectors and BSP into a flash pack's records.
#pragma once

#include "formats/flash/art_baker.h"
#include "formats/flash/played_level.h"

namespace sw::formats {

/// Refuses a tree that the records' indices cannot describe. `sectorTypes` is in the order of the sectors.
Result<void> addGeometry(const PlayedLevel& played, std::span<const std::uint16_t> sectorTypes, ArtBaker& art,
                         Sections& out);

} // namespace sw::formats
