// Lifts, which wait at the top and drop to the lowest floor beside them.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// Replaces what lies in the box.
Result<SectorLevel> lift(const SectorLevel& level, const Box& box, const Styling& styling = {});

/// Raises the sector to the highest floor beside it, or by 64 where all are level. It is used from below, and walked
/// onto from above. Lines with another special keep it.
Result<SectorLevel> makeLift(const SectorLevel& level, SectorId sector, const Styling& styling = {});

} // namespace sw::edit
