#include "limits/search/judge.h"

#include "limits/counter.h"
#include "limits/jobs.h"

#include <numeric>

namespace sw::limits {
namespace {

constexpr std::size_t kSamplesInJob = 32;
/// Laying out so many segs takes as long as a view's visit to a subsector.
constexpr std::size_t kSegsForOneWork = 2;

/// What one thread has counted.
struct Ledger {
    std::vector<std::int64_t> charges;
    std::uint64_t work = 0;

    void enter(const Counter& counter, const Sample& sample, const Counts& total) {
        const std::span<const std::uint32_t> leaves = counter.leavesEntered();
        const std::span<const Counts> steps = counter.steps();
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const Counts& after = step + 1 < steps.size() ? steps[step + 1] : total;
            charges[leaves[step]] += sample.priceOf(after) - sample.priceOf(steps[step]);
        }
        work += steps.size();
    }
};

bool anyHasOpenDoors(std::span<const Sample> samples) {
    return std::ranges::find(samples, Doors::Open, &Sample::doors) != samples.end();
}

} // namespace

std::int64_t Verdict::chargeOf(bsp::LeafRange leaves) const {
    return std::accumulate(charges.begin() + leaves.first, charges.begin() + leaves.end, std::int64_t{0});
}

Judge::Judge(SectorLevel level, const Counts& limits, int threads, std::stop_token stop)
    : level_(std::move(level)), rounder_(level_), limits_(limits), threads_(threads), stop_(std::move(stop)) {}

Judge::Stages Judge::stagesOf(const Nodes& nodes, bool withOpenDoors) const {
    Staging staging{.withThings = false, .limits = limits_};
    Stages stages{Stage::of(level_, nodes, staging)};
    staging.doors = Doors::Open;
    if (withOpenDoors)
        stages[1] = Stage::of(level_, nodes, staging);
    work_ += nodes.segs.size() / kSegsForOneWork * (withOpenDoors ? 2 : 1);
    return stages;
}

Verdict Judge::verdict(const bsp::Tree& tree, std::span<const Sample> samples) {
    return verdict(stagesOf(nodesOf(tree), anyHasOpenDoors(samples)), samples);
}

std::vector<Verdict> Judge::verdicts(std::span<const bsp::Tree> trees, std::span<const Sample> samples) {
    std::vector<Stages> stages(trees.size());
    runJobs(trees.size(), threads_, {}, [&](int /*thread*/) {
        return [&](std::size_t tree) { stages[tree] = stagesOf(nodesOf(trees[tree]), anyHasOpenDoors(samples)); };
    });
    std::vector<Verdict> made;
    made.reserve(stages.size());
    for (const Stages& ofTree : stages)
        made.push_back(verdict(ofTree, samples));
    return made;
}

Verdict Judge::verdict(const Stages& stages, std::span<const Sample> samples) {
    const Nodes& nodes = stages[0]->tree;
    Verdict made{std::vector<Counts>(samples.size()), std::vector<std::int64_t>(nodes.subsectors.size())};
    std::vector<Ledger> ledgers(threads_);
    runJobs((samples.size() + kSamplesInJob - 1) / kSamplesInJob, threads_, stop_, [&](int thread) {
        ledgers[thread].charges.resize(made.charges.size());
        return [&, thread, counters = std::array<std::optional<Counter>, 2>()](std::size_t job) mutable {
            const std::size_t end = std::min(samples.size(), (job + 1) * kSamplesInJob);
            for (std::size_t index = job * kSamplesInJob; index < end; ++index) {
                const Sample& sample = samples[index];
                const auto doors = static_cast<std::size_t>(sample.doors);
                std::optional<Counter>& counter = counters[doors];
                if (!counter)
                    counter.emplace(*stages[doors]).keepSteps();
                made.counts[index] = counter->count(sample.view);
                ledgers[thread].enter(*counter, sample, made.counts[index]);
            }
        };
    });
    for (const Ledger& ledger : ledgers) {
        for (std::size_t leaf = 0; leaf < ledger.charges.size(); ++leaf)
            made.charges[leaf] += ledger.charges[leaf];
        work_ += ledger.work;
    }
    return made;
}

} // namespace sw::limits
