// The offsets and scales of one surface's picture, wherever its map keeps them.
#pragma once

#include "common/facet.h"
#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

struct TexturePlacement {
    double x = 0; ///< Of a wall, its sidedef's offset and its own together.
    double y = 0;
    double scaleX = 1; ///< 2 halves the picture. Never 0.
    double scaleY = 1;

    bool operator==(const TexturePlacement&) const = default;
};

/// Whether the map has UDMF's fields for this one surface. Otherwise the three walls of a sidedef share its offsets,
/// floors and ceilings have none, and nothing has a scale.
bool hasOwnPlacement(const SectorLevel& level, const scene::Facet& facet);

TexturePlacement placementOf(const SectorLevel& level, const scene::Facet& facet);
/// Of a floor or a ceiling, in degrees.
double rotationOf(const SectorLevel& level, const scene::Facet& flat);

struct PlacedFacet {
    scene::Facet facet;
    TexturePlacement placement;
};

/// Without fields of their own, offsets are rounded, scales are passed over, the first wall of each sidedef counts,
/// and a floor or a ceiling is refused.
Result<SectorLevel> placeTextures(const SectorLevel& level, std::span<const PlacedFacet> placed);

} // namespace sw::edit
