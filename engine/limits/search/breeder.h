// Grows other subtrees in a tree's cells, and grafts on those that the judge charges least for.
#pragma once

#include "bsp/regrower.h"
#include "limits/search/judge.h"

namespace sw::limits {

struct JudgedTree {
    bsp::Tree tree;
    Verdict verdict;
};

class Breeder {
public:
    /// It lasts no longer than the judge.
    Breeder(const SectorLevel& level, const bsp::Tree& fullBuild, Judge& judge, int threads, std::stop_token stop);

    /// The full build, with all that may change built anew by a `bsp::SparingChooser`. It counts no view.
    bsp::Tree sparing(const bsp::Tree& fullBuild);

    /// Rivals of `parent`, whose verdict is on the same samples. Each of the first `variants` has other subtrees in
    /// place of all those of up to `mostSegs` that were charged much. Views see little of a level at once, so
    /// they judge all those subtrees in one go. The last rival has the best of each.
    std::vector<JudgedTree> offspring(const JudgedTree& parent, std::span<const Sample> samples, std::uint32_t mostSegs,
                                      std::size_t variants);

    /// With the judge's, and in its unit.
    std::uint64_t work() const { return work_ + judge_.work(); }

private:
    using Cells = std::vector<bsp::Regrower::Cell>;
    using Scions = std::vector<std::optional<bsp::Tree>>; ///< By cell.

    /// By variant.
    std::vector<Scions> grow(const Cells& cells, std::uint32_t firstVariant, std::size_t variants);

    bsp::Regrower regrower_;
    Judge& judge_;
    int threads_;
    std::stop_token stop_;
    std::uint32_t nextVariant_ = 1;
    std::uint64_t work_ = 0;
};

} // namespace sw::limits
