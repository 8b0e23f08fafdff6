// A search for the views that come nearest to stopping the game. It costs a small part of what a heat map does.
#pragma once

#include "limits/spots.h"

namespace sw::limits {

/// How much of its limit the fullest table takes, among those that stop the game. Above 1 it overflows.
double dangerOf(const Counts& counts, const Counts& limits);

/// The spots that it has counted: a coarse grid, then ever more places and directions around those that come near a
/// limit. It also counts at each of `leads`. It may miss an overflow that few views have.
///
/// `stage` is made from `level`. The work is bounded, and the result depends on neither time nor threads.
std::vector<Spot> searchForOverflows(const SectorLevel& level, const Stage& stage, std::span<const Spot> leads = {},
                                     const std::stop_token& stop = {});

} // namespace sw::limits
