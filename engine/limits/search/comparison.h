// Which of two sets of nodes for one level overflows less.
#pragma once

#include "limits/search/scout.h"
#include "limits/search/tree_search.h"

namespace sw::limits {

/// How many of the sampled views overflow. One of each kind outweighs any number of those after it.
struct Overflows {
    int stopping = 0; ///< They stop the game, with doors as at the start.
    int stoppingThroughDoors = 0;
    int losingWalls = 0;

    auto operator<=>(const Overflows&) const = default;
};

/// Judges on views that no search has seen: those nearest to a limit with each set of nodes that it is shown.
class Comparison {
public:
    Comparison(const SectorLevel& level, std::size_t segs, const SearchRequest& request);

    /// Gives the number of the entrant, or nothing for nodes that name what the level lacks or are too costly to
    /// survey.
    std::optional<std::size_t> enter(const Nodes& nodes);
    /// Among the views of all entrants so far.
    Overflows overflowsOf(std::size_t entrant);
    /// Of an entrant's own views, as `loadOf` has it.
    double peakLoadOf(std::size_t entrant) const { return entrants_[entrant].peakLoad; }

private:
    struct Entrant {
        Judge::Stages stages;
        double peakLoad = 0;
    };

    Counts limits_;
    Judge judge_;
    Scout scout_; ///< Each entrant is surveyed by a copy, so all start from the same views.
    std::vector<Entrant> entrants_;
    std::vector<Sample> samples_;
};

} // namespace sw::limits
