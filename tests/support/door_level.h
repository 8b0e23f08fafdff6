// A corridor with a door in it.
#pragma once

#include "support/sketch.h"

namespace sw::test {

// Doom's numbers.
inline constexpr std::uint16_t kManualDoor = 1;
inline constexpr std::uint16_t kSwitchExit = 11;
inline constexpr std::uint16_t kWalkExit = 52;

inline constexpr SectorId kDoorSector{2};
inline constexpr std::uint16_t kDoorTag = 7;

/// Gives a special to the line that runs north and south at `x`, and turns it round if asked.
inline SectorLevel withSpecial(const SectorLevel& level, int x, std::uint16_t special, std::uint16_t tag = 0,
                               bool flip = false) {
    Records records = level.records();
    const Coord at = Point::units(x, 0).x;
    for (const auto& [id, old] : level.lines()) {
        if (level.segment(id).from.x != at || level.segment(id).to.x != at)
            continue;
        Linedef& line = records.lines.modify(id);
        line.special = special;
        line.tag = tag;
        if (flip)
            line.flip();
    }
    return level.with(std::move(records));
}

/// It is 128 wide and runs east, with lines at x = 0, 128, 256, 272 and 512. The door is from 256 to 272, and the
/// ceiling behind it is at 96. The start is at (200, 64).
inline SectorLevel doorLevel(std::uint16_t special = kManualDoor) {
    Records records = Sketch()
                          .sector({rectangle(0, 0, 128, 128)})
                          .sector({rectangle(128, 0, 256, 128)})
                          .sector({rectangle(256, 0, 272, 128)}, 0, 0)
                          .sector({rectangle(272, 0, 512, 128)}, 0, 96)
                          .thing(200, 64)
                          .records();
    records.sectors.modify(kDoorSector).tag = kDoorTag;
    return withSpecial(withSpecial(SectorLevel(records), 256, special), 272, special, 0, true);
}

} // namespace sw::test
