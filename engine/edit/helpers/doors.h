// Doors. What has a box replaces what lies in it, and is modelled on the room there or beside it.
#pragma once

#include "edit/helpers/fittings.h"
#include "edit/stamp.h"

namespace sw::edit {

/// For a new sector of a door: like the room there or beside it, with the chosen floor.
Model doorModel(const SectorLevel& level, const Box& box, const Styling& styling);

/// It has the chosen floor and ceiling. The new sector gets the id `level.sectors().idLimit()`.
Result<SectorLevel> door(const SectorLevel& level, const Box& box, const Styling& styling = {});

/// Closes the sector, and turns the lines to its neighbours into a door that the use key opens. `lock`, which may be
/// null, only tells which face suits.
Result<SectorLevel> makeDoor(const SectorLevel& level, SectorId sector, const Styling& styling = {},
                             const profile::LockType* lock = nullptr);

} // namespace sw::edit
