// Windows in the wall between two rooms.
#pragma once

#include "edit/helpers/fittings.h"
#include "level/error.h"

namespace sw::edit {

struct WindowShape {
    int sill = 32;   ///< Above the highest floor beside it.
    int height = 64; ///< It is less where the lowest ceiling beside it leaves no room for so much.
    bool bars = false;
};

/// Replaces what lies in the box. The walls above and below it keep their pictures and alignment, and nothing passes.
Result<SectorLevel> window(const SectorLevel& level, const Box& box, const WindowShape& shape,
                           const Styling& styling = {});

} // namespace sw::edit
