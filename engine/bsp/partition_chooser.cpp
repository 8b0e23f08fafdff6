#include "bsp/partition_chooser.h"

#include "bsp/side_count.h"

namespace sw::bsp {
namespace {

/// A split seg is as bad as this many segs of imbalance.
constexpr int kSplitCost = 12;
constexpr int kUseless = std::numeric_limits<int>::max();

/// Calls `visit` with up to `limit` indices, spread evenly below `size`.
void spread(std::size_t size, std::size_t limit, auto visit) {
    constexpr int kStepFractionBits = 16;
    const std::size_t step = (std::max(size, limit) << kStepFractionBits) / limit;
    for (std::size_t count = 0, at = step / 2; count < std::min(size, limit); ++count, at += step)
        visit(at >> kStepFractionBits);
}

} // namespace

const Ruler* PartitionChooser::choose(std::span<Fragment> fragments) {
    candidates_.resize(fragments.size());
    std::size_t count = 0;
    for (Fragment& fragment : fragments) {
        candidates_[count] = &fragment;
        count += fragment.spent ? 0 : 1;
    }
    candidates_.resize(count);

    if (count > 1) {
        takeSample(fragments);
        Fragment* best = nullptr;
        int lowest = kUseless;
        spread(count, kMaxCandidates, [&](std::size_t index) {
            const int cost = estimateCost(*candidates_[index]);
            if (cost < lowest) {
                lowest = cost;
                best = candidates_[index];
            }
        });
        if (best && divides(*best, fragments))
            return best->line;
    }
    // The estimates can miss a dent, so only the exact test of every line may call a set convex.
    for (Fragment* candidate : candidates_)
        if (!candidate->spent && divides(*candidate, fragments))
            return candidate->line;
    return nullptr;
}

void PartitionChooser::takeSample(std::span<const Fragment> fragments) {
    sample_.origin = fragments.front().start;
    std::size_t size = 0;
    spread(fragments.size(), kMaxSample, [&](std::size_t index) {
        const Fragment& fragment = fragments[index];
        sample_.startX[size] = static_cast<float>(fragment.start.x - sample_.origin.x);
        sample_.startY[size] = static_cast<float>(fragment.start.y - sample_.origin.y);
        sample_.endX[size] = static_cast<float>(fragment.end.x - sample_.origin.x);
        sample_.endY[size] = static_cast<float>(fragment.end.y - sample_.origin.y);
        sample_.segs[size++] = int{fragment.front} + int{fragment.back};
    });
    for (; size % kLanes != 0; ++size)
        sample_.segs[size] = 0;
    sample_.groups = size / kLanes;
}

int PartitionChooser::estimateCost(const Fragment& candidate) const {
    const std::span segs(sample_.segs.data(), sample_.groups * kLanes);
    const auto [left, right, split] =
        countSides(*candidate.line, sample_.origin, {sample_.startX, sample_.startY, sample_.endX, sample_.endY, segs});
    if ((left == 0 && !candidate.back) || (right == 0 && !candidate.front))
        return kUseless;
    return split * kSplitCost + std::abs(left - right);
}

bool PartitionChooser::divides(Fragment& candidate, std::span<Fragment> fragments) {
    if (candidate.front && candidate.back)
        return true;
    const Ruler& ruler = *candidate.line;
    const double behind = candidate.front ? 1 : -1;
    for (Fragment& fragment : fragments) {
        const double start = behind * ruler.distance(fragment.start);
        const double end = behind * ruler.distance(fragment.end);
        if (std::min(start, end) < -kOnLine && std::max(start, end) <= kOnLine)
            continue;
        if (&fragment == &candidate)
            continue;
        if (std::max(start, end) > kOnLine)
            return true;
        const bool frontFacesAlike = ruler.runsWith(*fragment.line) == candidate.front;
        const bool hasSideFacingAway = frontFacesAlike ? fragment.back : fragment.front;
        if (hasSideFacingAway)
            return true;
        // Either this line is about to be the partition, or it divides nothing: both spend what lies on it.
        fragment.spent = true;
    }
    candidate.spent = true;
    return false;
}

} // namespace sw::bsp
