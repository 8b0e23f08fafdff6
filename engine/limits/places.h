// The views of a level that are worth counting: from where a player can stand, all round.
#pragma once

#include "limits/stage.h"

namespace sw::limits {

/// Views from a place are an eighth of a turn apart, from east.
inline constexpr int kViewsOfAPlace = 8;

constexpr View viewFrom(Point place, int direction) {
    return {.at = toVector(place), .angle = static_cast<Angle>(direction) * (world::kQuarterTurn / 2)};
}

/// The finest of `finest`, twice that and so on at which a grid has about `most` squares within the level, or fewer.
int spacingFor(const SectorLevel& level, int finest, int most);

inline Box bodyAt(Point place) {
    return Box::around(place, doom::kPlayerRadius * kUnit);
}

/// The sectors that a player there overlaps, some perhaps twice. The place is in `own`. Empty if a wall is in the way.
std::vector<SectorId> sectorsUnder(const SectorLevel& level, Point place, SectorId own);

/// Where a player has room to stand, in the sectors that one may get to. It gives the benefit of the doubt to
/// whatever moves. In a level without a start, every sector counts.
class Ground {
public:
    Ground(SectorLevel level, Doors doors);

    bool canStandAt(Point place) const;
    /// The middles of the squares of a grid, `spacing` map units wide, at which one can stand. Row by row, from the
    /// south-west.
    std::vector<Point> places(int spacing) const;

private:
    bool canStandAt(Point place, SectorId sector) const;

    SectorLevel level_;
    std::vector<int> ceilings_; ///< By sector, as are the rest.
    std::vector<bool> reached_;
};

/// `kViewsOfAPlace` views from each place of such a grid, those of one place together.
std::vector<View> sampleViews(const SectorLevel& level, int spacing, Doors doors = Doors::AsAtStart);

} // namespace sw::limits
