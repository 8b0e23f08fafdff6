// A pair of teleporter pads, each with its destination.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// The square of a pad at a place: the one that flats are aligned to, or else the one centred there. Refused where
/// lines run through both, or the place is in no room.
Result<Box> padAt(const SectorLevel& level, Point at);

/// The first pad leads to the second, and unless it is one way, the second back. One arrives facing the room.
Result<SectorLevel> teleportPair(const SectorLevel& level, Point first, Point second, bool oneWay,
                                 const Styling& styling = {});

} // namespace sw::edit
