// Where a mover ends depends on the heights at the time. This finds those that others could send farther than they go
// from the level at rest.
#pragma once

#include "solve/model/machinery.h"

namespace sw::solve {

/// For each such sector, if these goals were set off in any order and as often as they work: a span without bounds in
/// the directions that it may go.
std::vector<std::pair<Index, Span>> entangledSpans(Machinery& machinery, const Goals& goals,
                                                   std::span<const Goal> setOff);

} // namespace sw::solve
