// Sectors that follow a path at a distance: corridors, insets and outlines.
#pragma once

#include "edit/chosen_materials.h"
#include "edit/draw.h"

namespace sw::edit {

/// The walls of a corridor: one loop, or two for a path that ends where it began.
Result<std::vector<Loop>> corridorWalls(const SectorLevel& level, std::span<const Point> path, int width);

/// Turns the void along the path into floor, modelled on a neighbour. The rooms that it meets stay, and open on to it.
Result<SectorLevel> corridor(const SectorLevel& level, std::span<const Point> path, int width,
                             const ChosenMaterials& materials = {});

/// The sides that face one of the sectors, and have none of them behind.
std::vector<HalfEdge> boundaryOf(const SectorLevel& level, std::span<const SectorId> sectors);

/// All of the sectors that is further than `distance` from their common boundary becomes new, equal sectors.
Result<SectorLevel> inset(const SectorLevel& level, std::span<const SectorId> sectors, int distance);

/// All around the sectors that is within `distance` of them becomes new sectors: floor keeps its properties, and void
/// is modelled on a neighbour. Closed and tagged sectors, such as doors and lifts, are left whole.
Result<SectorLevel> outline(const SectorLevel& level, std::span<const SectorId> sectors, int distance,
                            const ChosenMaterials& materials = {});

} // namespace sw::edit
