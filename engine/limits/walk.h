// Where the player's body can get to, which sectors alone do not tell: bars and narrow gaps stop it.
#pragma once

#include "level/links.h"

#include <stop_token>
#include <unordered_map>

namespace sw::limits {

/// By steps of 16 units from the start, and through teleports. It takes every door and lift to work, and otherwise errs
/// towards no: it makes no leaps, and may miss a gap that is barely wide enough.
class Walk {
public:
    explicit Walk(SectorLevel level, const std::stop_token& stop = {});

    bool reaches(Point place) const;

private:
    struct Footing {
        int fixedFloor = kMinUnits; ///< The highest under the body of those that never move.
        int floor = kMinUnits;      ///< The highest of all.
        bool moves = false;         ///< Some sector under the body may.

        bool leadsTo(const Footing& next) const { return moves || next.fixedFloor - floor <= doom::kMaxStep; }
    };

    void addDecorations();
    /// Empty where there is no room.
    std::optional<Footing> footingAt(Point place) const;
    void arriveAt(Point place);
    bool stepTo(Point place, const Footing& from);
    void takeTeleports(Point from, Point to);

    SectorLevel level_;
    Links links_;
    std::vector<bool> moves_;
    SegmentIndex decorations_; ///< The diagonal of each one that is solid.
    std::set<Point> arrivals_; ///< The start, and the teleports' destinations.
    std::unordered_map<std::uint64_t, Footing> reached_;
    std::vector<Point> order_; ///< In which they were reached.
};

} // namespace sw::limits
