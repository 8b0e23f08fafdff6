// What a maze needs besides corridors: a ghost house, tunnels, starts and pellets.
#pragma once

#include "edit/generator/site.h"

namespace sw::edit {

/// Locks each ghost house with its walls, and opens the way round it. An empty one gets ghosts. Returns the
/// cells in and beside the houses, which get no pellets.
std::vector<CellPos> keepHouses(Site& site);

/// As near to the middle of the area as there is room, if the maze has no ghost start and no ghost door.
void addHouse(Site& site);

/// Until the maze has that many, where corridors run along both borders of the area.
void addTunnels(Site& site, int count);

/// Puts pellets on the main corridors but for the `bare` cells, and adds the starts and the power pellets that the
/// maze lacks. `lifted` are starts and power pellets that were taken out of the area, and go back near their places.
void furnish(Site& site, const std::vector<CellPos>& bare, std::vector<std::pair<CellPos, Cell>> lifted);

} // namespace sw::edit
