// A picture of a prefab as a player would come upon it.
#pragma once

#include "level/assets.h"
#include "level/sector_level.h"

#include <QImage>

namespace sw::ui {

/// Safe on any thread. `assets` are for the textures that it names, and `size` is in the device's pixels.
QImage prefabPicture(const SectorLevel& prefab, const std::shared_ptr<const Assets>& assets, QSize size);

} // namespace sw::ui
