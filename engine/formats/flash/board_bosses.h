// Where the player meets a level's bosses on the board, which beats them.
#pragma once

#include "formats/flash/played_level.h"

namespace sw::formats {

/// For each monster whose death sets something off, as far as a pack holds them.
std::vector<world::Vector> bossPlacesOf(const PlayedLevel& played);

} // namespace sw::formats
