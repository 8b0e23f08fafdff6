#include "limits/search/tree_search.h"

#include "limits/search/breeder.h"
#include "limits/search/risk.h"
#include "limits/search/scout.h"

namespace sw::limits {
namespace {

/// With no view loaded more than this, nothing is mended.
constexpr double kSafeLoad = 0.9;
constexpr std::size_t kRiskySamples = 256;
constexpr std::size_t kVariants = 2;

// The most segs of the subtrees that are grown anew, round after round. A large one undoes all that was gained in the
// small ones within it, so the large ones come first.
constexpr std::uint32_t kWholeTree = std::numeric_limits<std::uint32_t>::max();
constexpr std::array<std::uint32_t, 4> kReshaping{kWholeTree, kWholeTree, 8000, 3200};
constexpr std::array<std::uint32_t, 2> kThrift{1000, 150};
constexpr std::array<std::uint32_t, 5> kMending{3200, 1200, 480, 200, 80};

/// What mending may cost, in the judge's unit, of which a core does about five million in a second.
constexpr std::uint64_t kMendingForSeg = 600;
constexpr std::uint64_t kLeastMending = 500'000;
constexpr std::uint64_t kMostMending = 3'000'000;
/// It ends early once a run of rounds leaves more than this share of the risk.
constexpr double kStalledShare = 0.99;

class TreeSearch {
public:
    TreeSearch(const SectorLevel& level, const bsp::Tree& fullBuild, const SearchRequest& request)
        : level_(level), request_(request), judge_(level, request.limits, request.threads, request.stop),
          scout_(level, fullBuild.segCount, request.limits, judge_, 1), best_{fullBuild} {}

    SearchResult run() {
        const Scout::Glance glance = scout_.glance(judge_.stagesOf(judge_.nodesOf(best_.tree), false));
        if (request_.isInDoubt && (glance.overflowsOften || glance.isCostly))
            return {.tree = best_.tree, .isBeyondHelp = true};
        Breeder breeder(level_, best_.tree, judge_, request_.threads, request_.stop);
        best_.tree = breeder.sparing(best_.tree);
        if (glance.isCostly)
            return {.tree = best_.tree, .isBeyondHelp = true};

        scout_.survey(stages());
        if (scout_.peakLoad() > 1) {
            for (const std::uint32_t size : kReshaping)
                breed(breeder, size, scout_.suspects(kRiskySamples), {});
            scout_.follow(stages());
        } else {
            economise(breeder, kWholeTree);
        }
        for (const std::uint32_t size : kThrift)
            economise(breeder, size);
        scout_.follow(stages());
        mend(breeder);
        return {.tree = best_.tree, .isSafe = scout_.peakLoad() < kRiskyLoad};
    }

private:
    Judge::Stages stages() const { return judge_.stagesOf(judge_.nodesOf(best_.tree)); }
    bool isSafe() const { return scout_.peakLoad() < kSafeLoad; }

    void economise(Breeder& breeder, std::uint32_t mostSegs) {
        breed(breeder, mostSegs, scout_.suspects(isSafe() ? 0 : kRiskySamples), scout_.spread(Doors::AsAtStart));
    }

    void mend(Breeder& breeder) {
        const std::uint64_t end =
            breeder.work() + std::clamp(best_.tree.segCount * kMendingForSeg, kLeastMending, kMostMending);
        const auto goesOn = [&] { return breeder.work() < end && !request_.stop.stop_requested(); };
        for (bool gains = true; gains && goesOn() && !isSafe();) {
            double left = 1;
            for (const std::uint32_t size : kMending)
                if (goesOn())
                    left *= breed(breeder, size, scout_.suspects(kRiskySamples), {});
            gains = left <= kStalledShare;
            scout_.follow(stages());
        }
    }

    /// One round, which lowers the risk of the `risky` views and the price of the `spread`. Gives the share of
    /// their cost that is left.
    double breed(Breeder& breeder, std::uint32_t mostSegs, std::vector<Sample> risky, std::span<const Sample> spread) {
        if (request_.stop.stop_requested())
            return 1;
        if (!risky.empty())
            priceByRisk(risky, judge_.verdict(best_.tree, risky), request_.limits);
        std::vector<Sample> samples = risky;
        samples.insert(samples.end(), spread.begin(), spread.end());
        const auto costOf = [&](const Verdict& verdict) {
            double cost = kPriceOfRisk * riskOf(verdict, risky, request_.limits);
            for (std::size_t index = risky.size(); index < samples.size(); ++index)
                cost += samples[index].priceOf(verdict.counts[index]);
            return cost;
        };

        best_.verdict = judge_.verdict(best_.tree, samples);
        const double before = costOf(best_.verdict);
        for (JudgedTree& rival : breeder.offspring(best_, samples, mostSegs, kVariants))
            if (costOf(rival.verdict) < costOf(best_.verdict))
                best_ = std::move(rival);
        const std::span counts(best_.verdict.counts);
        scout_.note(spread, counts.subspan(risky.size()));
        return before == 0 ? 1 : costOf(best_.verdict) / before;
    }

    const SectorLevel& level_;
    const SearchRequest& request_;
    Judge judge_;
    Scout scout_;
    JudgedTree best_;
};

} // namespace

SearchResult searchTree(const SectorLevel& level, const bsp::Tree& fullBuild, const SearchRequest& request) {
    return TreeSearch(level, fullBuild, request).run();
}

} // namespace sw::limits
