// A level as a graph: the ways out of each region, and the heights at which each of them works.
#pragma once

#include "solve/model/acts.h"

namespace sw::solve {

class Ways {
public:
    /// Both must outlive it.
    Ways(const Play& start, const Goals& goals, const Ability& ability);
    Ways(const Ways&) = delete;
    Ways& operator=(const Ways&) = delete;

    /// They are made when they are first asked for, and then stay where they are.
    const std::vector<Way>& from(RegionId region);

    /// `here` is the span of the player's feet in its region. Locks and used-up triggers are not minded.
    bool works(const Way& way, const Span& here, Spans spans) const;
    bool works(const Way& way, Spans spans) const { return works(way, survey_.terrain[way.from].span(spans), spans); }

    /// The cell that stands for where the player is. Nothing for one who is stuck in a wall.
    std::optional<Cell> cellOfPlayer(const world::State& state);

    Terrain& terrain() { return survey_.terrain; }
    const Survey& survey() const { return survey_; }
    const Goals& goals() const { return survey_.goals; }

private:
    std::vector<Index> movingSectorsOf(const Way& way) const;

    Survey survey_;
    Acts acts_;
    std::deque<std::optional<std::vector<Way>>> ways_; ///< By region.
};

/// The spans of a game in which nothing moves.
inline auto standingStill(const world::State& state) {
    return [&state](Index sector) { return Span::of(state.heights(sector)); };
}

} // namespace sw::solve
