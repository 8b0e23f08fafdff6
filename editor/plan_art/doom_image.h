// One of Doom's pictures as Qt draws it.
#pragma once

#include "level/resources.h"

#include <QImage>

namespace sw::ui {

QImage toImage(const Picture& picture, const Palette& palette);

} // namespace sw::ui
