// Random levels of twelve rooms, joined by doors, locks, switches, lifts and teleports, with one fault planted.
#pragma once

#include "level/sector_level.h"

namespace sw::test {

enum class Plant {
    Nothing,
    // These block the way to the exit.
    HighStep,
    LowCeiling,
    NarrowGap,
    Fence,
    Pillar,
    NoKey,
    KeyBehindItsDoor,
    SwitchBehindItsDoor,
    // These are soft locks.
    Pit,
    DropBeforeKey,
    DoorThatOpensOnce,
    SwitchThatShutsDoor
};

struct Puzzle {
    SectorLevel level;
    Box fault;    ///< Round the passage or the pit that has it. For a drop, round the room below.
    LineId blame; ///< The switch of a soft lock, if it has one.
};

/// Odd seeds give a level that is turned off the axes, and all give one that lies off the grid.
Puzzle puzzle(unsigned seed, Plant plant);

} // namespace sw::test
