// One of Doom's pictures as Qt draws it.
#pragma once

#include "level/resources.h"

#include <QImage>

namespace sw::ui {

/// With a `size`, it has only that many of the texels, evenly spread.
QImage toImage(const Picture& picture, const Palette& palette, QSize size = {});

} // namespace sw::ui
