// The maps that the benchmarks run on: real ones, and shapes that are hard on a node builder.
#pragma once

#include "level/sector_level.h"

namespace sw::bench {

struct StressMaps {
    StressMaps();

    SectorLevel median;      ///< Freedoom's E4M1.
    SectorLevel largest;     ///< Its MAP12.
    SectorLevel rotated;     ///< That, turned by half a radian, so that hardly a line follows an axis.
    SectorLevel tenfold;     ///< Ten copies of it side by side, things included.
    SectorLevel roundRoom;   ///< Of 1,024 lines.
    SectorLevel roundPillar; ///< Of 256 lines, in a square room.
    SectorLevel hugeRoom;    ///< 60,000 units wide, and empty but for a small pillar.
    SectorLevel smallRoom;   ///< The same, 1,200 units wide.
};

/// So many square rooms each way, with steps between them. It has twice the square of that many lines.
SectorLevel gridOfRooms(int rooms);
/// As a `.level`, this many take some 60 MB and have 200,000 lines.
inline constexpr int kRoomsOfHugeGrid = 316;
/// A tenth of that.
inline constexpr int kRoomsOfLargeGrid = 100;

} // namespace sw::bench
