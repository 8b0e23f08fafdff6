// What the operations that move, turn, scale and mirror records come to in a level.
#pragma once

#include "edit/move.h"
#include "operations/reshaping.h"

namespace sw::operations {

struct Motion {
    Selection selection;
    edit::Transform how;
    /// Its sectors are joined to others, so they are lifted out and laid down again. Otherwise its vertices move.
    bool liftsSectors = false;
};

Result<Motion> motionOf(const Move& move, const SectorLevel& level);
Result<Motion> motionOf(const Rotate& rotate, const SectorLevel& level);
Result<Motion> motionOf(const Scale& scale, const SectorLevel& level);
Result<Motion> motionOf(const Turn& turn, const SectorLevel& level);
Result<Motion> motionOf(const Mirror& mirror, const SectorLevel& level);

} // namespace sw::operations
