// The worst view from each square of a grid, counted a part at a time.
#pragma once

#include "limits/spots.h"

#include <memory>

namespace sw::limits {

/// A value: a copy is not touched by further counting.
class HeatMap {
public:
    /// `stage` is made from `level`. Nothing is counted yet, but what still holds of `former` is kept, and the rest of
    /// that stands in until it is counted anew. Counting spreads from `focus`.
    HeatMap(const SectorLevel& level, std::shared_ptr<const Stage> stage, const HeatMap* former = nullptr,
            Point focus = {});

    /// Counts at most so many of the spots that are due.
    void count(std::size_t most, const std::stop_token& stop = {}, int threads = allCores());
    std::size_t spotsDue() const { return due_.size(); }

    const Stage& stage() const { return *stage_; }
    /// The width of a square, in map units. It is as small as leaves a level about 20,000 of them at most.
    int spacing() const { return spacing_; }
    /// The middles of the squares in which a player can stand.
    std::span<const Spot> spots() const { return spots_; }
    /// That of the square that holds the place. Null if there is none, or it has no counts yet.
    const Spot* spotAt(Point place) const;

private:
    const Spot* find(Point middle) const;

    std::shared_ptr<const Stage> stage_;
    int spacing_;
    std::vector<Spot> spots_;      ///< Row by row.
    std::vector<std::size_t> due_; ///< The next to count is last.
};

} // namespace sw::limits
