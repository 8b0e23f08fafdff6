#include "limits/search/breeder.h"

#include "limits/jobs.h"

#include <map>
#include <set>

namespace sw::limits {
namespace {

/// So much of a chooser's work takes as long as one unit of the judge's.
constexpr std::uint64_t kChoosingForOneWork = 200;
/// A cell that moves a thing to another sector is tried again as two, and those again, so many times.
constexpr int kMostRetries = 8;

bool isLeftOfPartition(Point place, const Segment& partition) {
    const auto whole = [](Point point) {
        return Nodes::Vertex{static_cast<std::int16_t>(toWholeUnits(point.x)),
                             static_cast<std::int16_t>(toWholeUnits(point.y))};
    };
    return isOnLeft({.from = whole(partition.from), .direction = whole(partition.direction())}, toVector(place));
}

const bsp::Tree* scionOrNull(const std::optional<bsp::Tree>& scion) {
    return scion ? &*scion : nullptr;
}

} // namespace

Breeder::Breeder(const SectorLevel& level, const bsp::Tree& fullBuild, Judge& judge, int threads, std::stop_token stop)
    : regrower_(level, fullBuild, isLeftOfPartition), judge_(judge), threads_(threads), stop_(std::move(stop)) {}

bsp::Tree Breeder::sparing(const bsp::Tree& fullBuild) {
    std::map<std::uint32_t, std::pair<scene::Child, bsp::Tree>> grown; // By their first subsectors.
    std::set<scene::Child> wanted;
    for (int retry = 0; retry <= kMostRetries; ++retry) {
        const Cells cells =
            regrower_.cellsOf(fullBuild, [&](scene::Child top) { return retry == 0 || wanted.contains(top); });
        const Scions scions = grow(cells, 0, 1).front();
        wanted.clear();
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const scene::Child top = cells[cell].top;
            if (const std::optional<bsp::Tree>& scion = scions[cell])
                grown[bsp::leavesOf(fullBuild, top).first] = {top, *scion};
            else
                wanted.insert({fullBuild.nodes[top].right, fullBuild.nodes[top].left});
        }
        if (wanted.empty())
            break;
    }
    std::vector<bsp::Graft> grafts;
    grafts.reserve(grown.size());
    for (const auto& [first, graft] : grown)
        grafts.push_back({graft.first, &graft.second});
    return bsp::grafted(fullBuild, grafts).tree;
}

std::vector<JudgedTree> Breeder::offspring(const JudgedTree& parent, std::span<const Sample> samples,
                                           std::uint32_t mostSegs, std::size_t variants) {
    std::vector<std::int64_t> chargeOfNode;
    const auto chargeOf = [&](scene::Child child) {
        return bsp::isLeaf(child) ? parent.verdict.charges[child & ~scene::kLeaf] : chargeOfNode[child];
    };
    for (const bsp::Node& node : parent.tree.nodes)
        chargeOfNode.push_back(chargeOf(node.right) + chargeOf(node.left));
    // A quarter of what a subtree of that size is charged on average.
    const std::int64_t segs = parent.tree.segCount;
    const std::int64_t leastCharge = chargeOfNode.back() * std::min<std::int64_t>(mostSegs, segs) / segs / 4;
    const Cells cells = regrower_.cellsOf(parent.tree, [&](scene::Child top) {
        return parent.tree.nodes[top].segCount <= mostSegs && chargeOfNode[top] > leastCharge;
    });
    work_ += parent.tree.segs.size() / 4;
    if (cells.empty())
        return {};

    const std::vector<Scions> scions = grow(cells, nextVariant_, variants);
    nextVariant_ += static_cast<std::uint32_t>(variants);
    std::vector<bsp::Tree> trees;
    std::vector<std::vector<bsp::LeafRange>> leaves;
    std::vector<bsp::Graft> grafts(cells.size());
    for (const Scions& ofVariant : scions) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            grafts[cell] = {cells[cell].top, scionOrNull(ofVariant[cell])};
        bsp::Grafted made = bsp::grafted(parent.tree, grafts);
        trees.push_back(made.tree);
        leaves.push_back(std::move(made.leaves));
    }
    std::vector<Verdict> verdicts = judge_.verdicts(trees, samples);

    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        grafts[cell].scion = nullptr;
        std::int64_t least = chargeOfNode[cells[cell].top];
        for (std::size_t variant = 0; variant < variants; ++variant) {
            if (const std::int64_t charge = verdicts[variant].chargeOf(leaves[variant][cell]); charge < least) {
                least = charge;
                grafts[cell].scion = scionOrNull(scions[variant][cell]);
            }
        }
    }
    std::vector<JudgedTree> rivals;
    rivals.reserve(variants + 1);
    for (std::size_t variant = 0; variant < variants; ++variant)
        rivals.push_back({trees[variant], std::move(verdicts[variant])});
    if (cells.size() > 1) {
        const bsp::Tree best = bsp::grafted(parent.tree, grafts).tree;
        rivals.push_back({best, judge_.verdict(best, samples)});
    }
    return rivals;
}

std::vector<Breeder::Scions> Breeder::grow(const Cells& cells, std::uint32_t firstVariant, std::size_t variants) {
    std::vector<Scions> scions(variants, Scions(cells.size()));
    std::atomic<std::uint64_t> choosing = 0;
    runJobs(cells.size() * variants, threads_, stop_, [&](int /*thread*/) {
        return [&, chooser = bsp::SparingChooser(regrower_.facts())](std::size_t job) mutable {
            const std::size_t cell = job / variants;
            const auto variant = static_cast<std::uint32_t>(job % variants);
            scions[variant][cell] = regrower_.regrown(cells[cell], firstVariant + variant, chooser);
            choosing += chooser.work();
        };
    });
    work_ += choosing / kChoosingForOneWork;
    return scions;
}

} // namespace sw::limits
