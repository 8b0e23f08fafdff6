// Where a player gets to on foot, with the keys and switches on the way. Unlike a territory, it errs towards no.
#pragma once

#include "level/sector_level.h"
#include "solve/model/cells.h"

#include <map>

namespace sw::solve {

class WalkingRange {
public:
    /// It is empty in a level with no start.
    explicit WalkingRange(const SectorLevel& level);

    /// To within a cell.
    bool has(Vec2 place) const;

private:
    std::map<std::pair<int, int>, Mask> cells_; ///< By tile.
};

} // namespace sw::solve
