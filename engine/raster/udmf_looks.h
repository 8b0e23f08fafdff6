// What a record's UDMF fields say about how it is drawn, as numbers. A field counts only if the level's port has it.
#pragma once

#include "level/sector_level.h"
#include "raster/kernels.h"
#include "raster/tinted_shades.h"

namespace sw::raster {

/// A light level of its own, or one that is added to its surroundings'.
struct OwnLight {
    int level = 0;
    bool absolute = false;

    int over(int surroundings) const { return absolute ? level : surroundings + level; }
};

/// How a picture lies on a surface.
struct Placement {
    double offsetX = 0; ///< In texels on a wall, and in map units on a floor or a ceiling.
    double offsetY = 0;
    float scaleX = 1; ///< Texels to the map unit, never 0. Below 0, the picture is mirrored.
    float scaleY = 1;
    float rotation = 0; ///< In degrees. Walls have none.

    bool operator==(const Placement&) const = default;
};

/// Of a floor, a ceiling, or one of a side's three walls.
struct PartLook {
    Placement placement;
    OwnLight light;
};

struct SectorLook {
    PartLook floor;
    PartLook ceiling;
    Tint tint;
};

/// How a wall's direction changes its light.
enum class Contrast : std::uint8_t { AlongAxes, Smooth, None };

struct SideLook {
    PartLook upper;
    PartLook middle;
    PartLook lower;
    OwnLight light;
    Contrast contrast = Contrast::AlongAxes;
    bool litInFog = false; ///< Otherwise fog cancels a relative light.
    bool wrapsMiddle = false;
};

struct LineLook {
    Blend blend;
    bool wrapsMiddle = false;
};

SectorLook lookOf(const SectorLevel& level, const Sector& sector);
SideLook lookOf(const SectorLevel& level, const Sidedef& side);
LineLook lookOf(const SectorLevel& level, const Linedef& line);

} // namespace sw::raster
