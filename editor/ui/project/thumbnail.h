// A small picture of a whole level from above. It is on black in both themes, as the games' own maps are.
#pragma once

#include "level/assets.h"
#include "level/level.h"

#include <QImage>

namespace sw::ui {

/// Safe on any thread. `size` is in the device's pixels.
QImage thumbnailOf(const Level& level, const Assets& assets, QSize size);

} // namespace sw::ui
