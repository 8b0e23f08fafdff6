// Counts views on the trees that a search tries, and says which subsectors take the visplanes and drawsegs.
#pragma once

#include "bsp/grafting.h"
#include "limits/node_rounder.h"
#include "limits/stage.h"

#include <atomic>
#include <stop_token>

namespace sw::limits {

/// A view, and what the judge is to charge for each visplane and drawseg that it takes.
struct Sample {
    View view;
    Doors doors = Doors::AsAtStart;
    int visplanePrice = 4;
    int drawsegPrice = 1;

    int priceOf(const Counts& counts) const {
        return counts.visplanes * visplanePrice + counts.drawsegs * drawsegPrice;
    }
};

struct Verdict {
    std::vector<Counts> counts;        ///< By sample.
    std::vector<std::int64_t> charges; ///< By subsector: the price of all that was taken while it was drawn.

    std::int64_t chargeOf(bsp::LeafRange leaves) const;
};

class Judge {
public:
    /// The level is as a WAD holds it. After a stop, verdicts mean nothing.
    Judge(SectorLevel level, const Counts& limits, int threads, std::stop_token stop);

    /// A tree laid out for counting, by `Doors`.
    using Stages = std::array<std::optional<Stage>, 2>;

    Nodes nodesOf(const bsp::Tree& tree) const { return rounder_.nodesOf(tree); }
    /// Both are empty where the nodes name what the level lacks.
    Stages stagesOf(const Nodes& nodes, bool withOpenDoors = true) const;

    /// Samples from one place are quickest one after another.
    Verdict verdict(const Stages& stages, std::span<const Sample> samples);
    Verdict verdict(const bsp::Tree& tree, std::span<const Sample> samples);
    std::vector<Verdict> verdicts(std::span<const bsp::Tree> trees, std::span<const Sample> samples);

    /// Of all verdicts so far. The unit is the time that a view takes for one subsector.
    std::uint64_t work() const { return work_; }

private:
    SectorLevel level_;
    NodeRounder rounder_;
    Counts limits_;
    int threads_;
    std::stop_token stop_;
    mutable std::atomic<std::uint64_t> work_ = 0;
};

} // namespace sw::limits
