#include "limits/search/comparison.h"

namespace sw::limits {
namespace {

/// Not the search's.
constexpr unsigned kSeedOfComparison = 7;

} // namespace

Comparison::Comparison(const SectorLevel& level, std::size_t segs, const SearchRequest& request)
    : limits_(request.limits), judge_(level, request.limits, request.threads, request.stop),
      scout_(level, segs, request.limits, judge_, kSeedOfComparison) {}

std::optional<std::size_t> Comparison::enter(const Nodes& nodes) {
    Judge::Stages stages = judge_.stagesOf(nodes);
    Scout scout = scout_;
    if (!stages.front() || scout.glance(stages).isCostly)
        return std::nullopt;
    scout.survey(stages);
    const std::vector<Sample> suspects = scout.suspects();
    samples_.insert(samples_.end(), suspects.begin(), suspects.end());
    entrants_.push_back({std::move(stages), scout.peakLoad()});
    return entrants_.size() - 1;
}

Overflows Comparison::overflowsOf(std::size_t entrant) {
    Overflows found;
    const Verdict verdict = judge_.verdict(entrants_[entrant].stages, samples_);
    for (std::size_t index = 0; index < samples_.size(); ++index) {
        const Counts& counts = verdict.counts[index];
        if (stopsTheGame(counts, limits_))
            ++(samples_[index].doors == Doors::Open ? found.stoppingThroughDoors : found.stopping);
        else if (counts.drawsegs > limits_.drawsegs)
            ++found.losingWalls;
    }
    return found;
}

} // namespace sw::limits
