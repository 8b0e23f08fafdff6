// Picks the line that divides a set of fragments, or proves the set convex.
#pragma once

#include "bsp/fragment.h"

#include <span>

namespace sw::bsp {

class PartitionChooser {
public:
    /// A line that leaves segs on both of its sides, or null if the set is convex. Marks fragments found to be spent.
    const Ruler* choose(std::span<Fragment> fragments);
    /// The exact test of whether a fragment's line leaves segs on both of its sides. It marks fragments too.
    static bool divides(Fragment& candidate, std::span<Fragment> fragments);

private:
    static constexpr std::size_t kMaxCandidates = 32;
    static constexpr std::size_t kMaxSample = 512;
    static constexpr std::size_t kLanes = 4;

    void takeSample(std::span<const Fragment> fragments);
    int estimateCost(const Fragment& candidate) const;

    std::vector<Fragment*> candidates_;

    /// Fragments spread evenly over the set, in single precision and by field so that scoring vectorises.
    struct Sample {
        Place origin;
        std::size_t groups = 0; ///< Of `kLanes` fragments. The last is padded with fragments that have no segs.
        std::array<float, kMaxSample> startX, startY, endX, endY;
        std::array<int, kMaxSample> segs;
    } sample_{};
};

} // namespace sw::bsp
