#include "limits/exported_nodes.h"

#include "level/as_stored.h"
#include "level/letters.h"
#include "limits/port_limits.h"
#include "limits/search/comparison.h"
#include "limits/spots.h"
#include "profile/library.h"

namespace sw::limits {
namespace {

/// The original game reads the numbers of segs as signed. A search saves a few in a hundred at the most.
constexpr std::size_t kMostSegsToSearch = 0x8000 * 105 / 100;
/// No search is likely to bring a view under its limit from past this share.
constexpr double kIncurableLoad = 1.35;

/// Those of any port that plays its game and its format.
std::optional<Counts> limitsOfAnyPort(const SectorLevel& level) {
    const profile::Library& library = *level.dialect().target.library;
    profile::Choice choice = level.profile().choice;
    for (const profile::Library::Item& port : library.ports()) {
        choice.port = port.name;
        if (!library.plays(choice.port, choice.game) ||
            !library.settings(choice).has("formats", toLower(nameOf(level.dialect().format))))
            continue;
        if (const std::optional<Counts> limits = limitsOf(library.profile(choice)))
            return limits;
    }
    return std::nullopt;
}

/// Empty for a level that has no limits to meet.
std::optional<SearchRequest> searchFor(const SectorLevel& level, const NodeRequest& request) {
    const std::optional<Counts> own = limitsOf(level.profile());
    const std::optional<Counts> limits = own || level.dialect().target.portTold ? own : limitsOfAnyPort(level);
    if (!limits)
        return std::nullopt;
    return SearchRequest{.limits = *limits,
                         .isInDoubt = !own,
                         .threads = request.threads > 0 ? request.threads : allCores(),
                         .stop = request.stop};
}

bool isWorthSearching(const bsp::Tree& fullBuild) {
    return !fullBuild.nodes.empty() && fullBuild.segCount <= kMostSegsToSearch;
}

std::optional<bsp::Tree> cureFor(const Nodes& former, const SectorLevel& level, const SearchRequest& search) {
    if (search.isInDoubt || former.segs.size() > kMostSegsToSearch)
        return std::nullopt;
    Comparison comparison(level, former.segs.size(), search);
    const std::optional<std::size_t> theirs = comparison.enter(former);
    if (!theirs || comparison.peakLoadOf(*theirs) > kIncurableLoad)
        return std::nullopt;
    const Overflows before = comparison.overflowsOf(*theirs);
    if (before.stopping == 0 && before.stoppingThroughDoors == 0)
        return std::nullopt;
    bsp::Tree fullBuild = bsp::build(level);
    if (!isWorthSearching(fullBuild))
        return std::nullopt;
    const bsp::Tree tree = searchTree(level, fullBuild, search).tree;
    const std::optional<std::size_t> ours = comparison.enter(NodeRounder(level).nodesOf(tree));
    if (!ours)
        return std::nullopt;
    const Overflows after = comparison.overflowsOf(*ours);
    const bool isCured = after.stopping == 0 && (before.stopping > 0 || after.stoppingThroughDoors == 0);
    return isCured ? std::optional(tree) : std::nullopt;
}

bool overflowsLess(const Nodes& former, const bsp::Tree& tree, const SectorLevel& level, const SearchRequest& search) {
    Comparison comparison(level, tree.segCount, search);
    const std::optional<std::size_t> ours = comparison.enter(NodeRounder(level).nodesOf(tree));
    if (!ours || comparison.overflowsOf(*ours) == Overflows{})
        return false;
    const std::optional<std::size_t> theirs = comparison.enter(former);
    return theirs && comparison.overflowsOf(*theirs) < comparison.overflowsOf(*ours);
}

} // namespace

std::optional<bsp::Tree> exportedTree(const SectorLevel& level, const NodeRequest& request) {
    const std::optional<SearchRequest> search = searchFor(level, request);
    const std::optional<FormerNodes>& former = request.former;
    if (former && former->stay == FormerNodes::Stay::UnlessCured)
        return search ? cureFor(former->nodes, level, *search) : std::nullopt;

    bsp::Tree fullBuild = bsp::build(level);
    if (!search || !isWorthSearching(fullBuild))
        return fullBuild;
    const SearchResult found = searchTree(level, fullBuild, *search);
    if (former && !found.isSafe && !found.isBeyondHelp && overflowsLess(former->nodes, found.tree, level, *search))
        return std::nullopt;
    return found.tree;
}

std::optional<Nodes> exportedNodes(const SectorLevel& level, const std::stop_token& stop,
                                   std::optional<FormerNodes> former) {
    const SectorLevel stored = inWholeUnits(level).level;
    NodeRequest request{.former = std::move(former), .stop = stop};
    const std::optional<bsp::Tree> tree = exportedTree(stored, request);
    if (stop.stop_requested() || (tree && tree->segs.empty()))
        return std::nullopt;
    return tree ? NodeRounder(stored).nodesOf(*tree) : std::move(request.former->nodes);
}

} // namespace sw::limits
