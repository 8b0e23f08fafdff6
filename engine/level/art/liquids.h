// Water and lava, which move.
#pragma once

#include "level/art/easel.h"

namespace sw::art {

/// `frame` is below `kLiquidFrames`, and the last leads on to the first.
Easel pool(int frame);
Easel waterfall(int frame);
Easel lavaCrust(int frame);
Easel lavaFall(int frame);

} // namespace sw::art
