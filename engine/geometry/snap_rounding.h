// Cuts segments where they meet, with every new corner on whole units and no crossing left behind.
#pragma once

#include "geometry/segment_index.h"

#include <map>
#include <optional>
#include <span>

namespace sw {

/// For each segment that must be cut, by key: its corners from start to end, both included.
using Routes = std::map<std::uint32_t, std::vector<Point>>;

/// Both grow with the square of the number of segments, where those lie in a tangle or a heap.
inline constexpr std::size_t kMaxCuts = 100'000;
inline constexpr std::size_t kMaxComparisons = 20'000'000;

/// Local snap rounding. `all` holds the `fresh` entries, whose keys are above all others.
///
/// A pixel turns hot where a fresh segment crosses anything or passes through a vertex, and where it ends beside
/// an old segment. Whatever enters a hot pixel is bent through its centre. A bent segment must not sweep over a
/// vertex, so where it would, that pixel turns hot in turn. All else stays exactly as it is.
/// Nothing where that takes more cuts or comparisons than the limits allow.
std::optional<Routes> snapRound(const SegmentIndex& all, std::span<const SegmentIndex::Entry> fresh);

} // namespace sw
