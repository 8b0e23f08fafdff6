// Bars that can be seen and shot through, but not passed.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

/// Bars the two-sided ones among the lines. Refused if there is none.
Result<SectorLevel> makeGrates(const SectorLevel& level, std::span<const LineId> lines, const Styling& styling = {});

/// Draws the stroke, and bars all of it that has a sector on both sides.
Result<SectorLevel> grate(const SectorLevel& level, const Segment& stroke, const Styling& styling = {});

} // namespace sw::edit
