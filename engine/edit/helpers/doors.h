// Doors. What has a box replaces what lies in it, and is modelled on the room there or beside it.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// When a box becomes a doorway as high as the door's picture, with a thinner door in its middle.
enum class Doorway {
    Never,
    InTallWall, ///< Where the picture would otherwise repeat, and the box is at least 16 deep.
    WhereDeep,  ///< There, and in any box that is at least 32 deep.
};

/// A new sector that is to become a door.
struct DoorLeaf {
    SectorLevel level;
    SectorId sector;
};

/// It has the chosen floor.
Result<DoorLeaf> stampLeaf(const SectorLevel& level, const Box& box, const Styling& styling, Doorway doorway);

/// It has the chosen floor and ceiling, and in a tall wall a doorway.
Result<SectorLevel> door(const SectorLevel& level, const Box& box, const Styling& styling = {});

/// Closes the sector, and turns the lines to its neighbours into a door that the use key opens. `lock`, which may be
/// null, only tells which face suits.
Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector, const Styling& styling = {},
                             const profile::LockType* lock = nullptr);

} // namespace sw::edit
