#include "bsp/sparing_chooser.h"

#include "bsp/side_count.h"

namespace sw::bsp {
namespace {

// The costs were tuned by counting visplanes in Freedoom's maps.
constexpr float kCutSegCost = 12;
constexpr float kCutSectorCost = 14;
/// For each seg, and each unit by which rounding moves its new end off its line.
constexpr float kOffLineCost = 16;
/// The boxes of a slanted partition's children overlap, so more of them are entered.
constexpr float kSlantCost = 8;
/// A seg that lies on the partition needs no other.
constexpr float kSettledSegGain = 2;
/// A variant takes each cost to be greater by a chance share of up to this.
constexpr float kMostStraying = 0.5F;
/// Variants take turns with these, for how much balance matters.
constexpr std::array kBalanceWeights{1.0F, 2.0F, 0.75F, 3.0F};

constexpr std::size_t kMostScored = 128;
constexpr std::size_t kShortlist = 8;
/// `costOfCuts` takes so many times as long as `costOfSegs`.
constexpr std::size_t kWorkOfCuts = 8;
/// For each fragment: about five times what a usual level takes. A round pillar would take thousands of times as much.
constexpr std::uint64_t kAllowance = 12'000;

constexpr float kDividesNothing = std::numeric_limits<float>::infinity();
constexpr std::uint8_t kLeftBit = 1;
constexpr std::uint8_t kRightBit = 2;
constexpr std::uint8_t kBothBits = kLeftBit | kRightBit;

int segsIn(const Fragment& fragment) {
    return int{fragment.front} + int{fragment.back};
}

/// How far from its line the whole place lies that is nearest to a part of the way along a fragment.
double offLineAt(const Fragment& fragment, double part) {
    const auto rounded = [&](double from, double to) { return std::floor(from + (to - from) * part + 0.5); };
    return std::abs(fragment.line->distance(
        {rounded(fragment.start.x, fragment.end.x), rounded(fragment.start.y, fragment.end.y)}));
}

} // namespace

SparingChooser::SparingChooser(const LineFacts& facts)
    : facts_(facts), straightIsListed_(facts.lineLimit()), sidesOfSector_(facts.sectorLimit()) {}

void SparingChooser::start(std::size_t fragments, std::uint32_t variant) {
    // Neighbouring seeds would start with numbers that are alike.
    constexpr std::uint32_t kScatter = 2'654'435'761;
    strays_ = variant != 0;
    chance_.seed(variant * kScatter + static_cast<std::uint32_t>(fragments));
    work_ = 0;
    balanceWeight_ = strays_ ? kBalanceWeights[variant % kBalanceWeights.size()] : 1;
    allowance_ = fragments * kAllowance;
}

const Ruler* SparingChooser::choose(std::span<Fragment> fragments) {
    const Ruler* const quickChoice = quick_.choose(fragments);
    work_ += fragments.size() * kWorkOfCuts;
    if (!quickChoice || work_ > allowance_)
        return quickChoice;
    listCandidates(fragments);
    if (candidates_.size() == 1)
        return quickChoice;

    takeSet(fragments);
    work_ += fragments.size() * candidates_.size();
    for (Candidate& candidate : candidates_)
        candidate.cost = costOfSegs(*candidate.fragment);
    keepCheapest(kShortlist);

    work_ += fragments.size() * candidates_.size() * kWorkOfCuts;
    for (Candidate& candidate : candidates_) {
        candidate.cost += costOfCuts(*candidate.fragment->line, fragments);
        if (strays_) {
            const float share = static_cast<float>(chance_()) / static_cast<float>(std::minstd_rand::max());
            candidate.cost += (std::abs(candidate.cost) + kCutSegCost) * kMostStraying * share;
        }
    }
    keepCheapest(kShortlist);
    for (const Candidate& candidate : candidates_)
        if (!candidate.fragment->spent && PartitionChooser::divides(*candidate.fragment, fragments))
            return candidate.fragment->line;
    return quickChoice;
}

void SparingChooser::listCandidates(std::span<Fragment> fragments) {
    candidates_.clear();
    for (Fragment& fragment : fragments) {
        const std::uint32_t straight = facts_.straightOf(fragment.line->id);
        if (fragment.spent || straightIsListed_[straight])
            continue;
        straightIsListed_[straight] = true;
        candidates_.push_back({&fragment});
    }
    for (const Candidate& candidate : candidates_)
        straightIsListed_[facts_.straightOf(candidate.fragment->line->id)] = false;

    const std::size_t count = candidates_.size();
    if (count <= kMostScored)
        return;
    const std::size_t shift = strays_ ? chance_() % count : 0;
    for (std::size_t index = 0; index < kMostScored; ++index)
        candidates_[index] = candidates_[(index * count + shift) / kMostScored];
    candidates_.resize(kMostScored);
}

/// In order. Of two that cost the same, the earlier in the set comes first.
void SparingChooser::keepCheapest(std::size_t count) {
    std::erase_if(candidates_, [](const Candidate& candidate) { return candidate.cost == kDividesNothing; });
    const auto kept = static_cast<std::ptrdiff_t>(std::min(count, candidates_.size()));
    std::ranges::partial_sort(candidates_, candidates_.begin() + kept, {},
                              [](const Candidate& candidate) { return std::pair(candidate.cost, candidate.fragment); });
    candidates_.resize(kept);
}

void SparingChooser::takeSet(std::span<const Fragment> fragments) {
    set_.origin = fragments.front().start;
    for (std::vector<float>* list : {&set_.startX, &set_.startY, &set_.endX, &set_.endY})
        list->resize(fragments.size());
    set_.segs.resize(fragments.size());
    set_.allSegs = 0;
    for (std::size_t index = 0; index < fragments.size(); ++index) {
        const Fragment& fragment = fragments[index];
        set_.startX[index] = static_cast<float>(fragment.start.x - set_.origin.x);
        set_.startY[index] = static_cast<float>(fragment.start.y - set_.origin.y);
        set_.endX[index] = static_cast<float>(fragment.end.x - set_.origin.x);
        set_.endY[index] = static_cast<float>(fragment.end.y - set_.origin.y);
        set_.segs[index] = segsIn(fragment);
        set_.allSegs += set_.segs[index];
    }
    // One seg more on one side matters less in a large set.
    set_.imbalanceCost = balanceWeight_ / std::sqrt(std::sqrt(static_cast<float>(set_.allSegs)));
}

float SparingChooser::costOfSegs(const Fragment& candidate) const {
    const Ruler& ruler = *candidate.line;
    const auto [left, right, split] =
        countSides(ruler, set_.origin, {set_.startX, set_.startY, set_.endX, set_.endY, set_.segs});
    if ((left == 0 && !candidate.back) || (right == 0 && !candidate.front))
        return kDividesNothing;
    const int settled = set_.allSegs - (left + right - split);
    const bool slanted = ruler.run.x != 0 && ruler.run.y != 0;
    return static_cast<float>(split) * kCutSegCost + static_cast<float>(std::abs(left - right)) * set_.imbalanceCost -
           static_cast<float>(settled) * kSettledSegGain + (slanted ? kSlantCost : 0);
}

float SparingChooser::costOfCuts(const Ruler& partition, std::span<const Fragment> fragments) {
    int cutSectors = 0;
    const auto mark = [&](HalfEdge edge, std::uint8_t bits) {
        std::uint8_t& sides = sidesOfSector_[facts_.side(edge).sector.value];
        cutSectors += sides != kBothBits && (sides | bits) == kBothBits ? 1 : 0;
        sides |= bits;
    };
    double offLine = 0;
    for (const Fragment& fragment : fragments) {
        const double start = partition.distance(fragment.start);
        const double end = partition.distance(fragment.end);
        std::uint8_t front = std::max(start, end) > kOnLine ? kLeftBit : 0;
        front |= std::min(start, end) < -kOnLine ? kRightBit : 0;
        std::uint8_t back = front;
        if (front == kBothBits) {
            offLine += segsIn(fragment) * offLineAt(fragment, start / (start - end));
        } else if (front == 0) {
            front = partition.runsWith(*fragment.line) ? kRightBit : kLeftBit;
            back = kBothBits ^ front;
        }
        if (fragment.front)
            mark({fragment.line->id, false}, front);
        if (fragment.back)
            mark({fragment.line->id, true}, back);
    }
    for (const Fragment& fragment : fragments)
        for (const HalfEdge edge : bothSidesOf(fragment.line->id))
            if (const SectorId sector = facts_.side(edge).sector)
                sidesOfSector_[sector.value] = 0;
    return static_cast<float>(cutSectors) * kCutSectorCost + static_cast<float>(offLine) * kOffLineCost;
}

} // namespace sw::bsp
