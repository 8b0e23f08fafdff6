// A level's things as play needs them, and what their deaths and their being picked up set off.
#pragma once

#include "level/sector_level.h"
#include "world/map.h"

namespace sw::playtest {

/// By the values of their ids. `name` is that of the map, which decides what its bosses do. Adds to `triggers`.
std::vector<world::Thing> playedThings(const SectorLevel& level, std::string_view name,
                                       std::vector<world::Trigger>& triggers);

/// Whether its death sets anything off in the map of that name.
bool isBoss(const SectorLevel& level, const Thing& thing, std::string_view name);

} // namespace sw::playtest
