// Drawing strokes. Points are rounded to whole units, and the direction of a stroke never matters.
#pragma once

#include "edit/chosen_materials.h"
#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// Adds the stroke's lines. The parts of a sector that it splits keep their properties. Void that it newly encloses
/// becomes a sector modelled on a neighbour but for the `chosen` materials, and its parts with void on both sides are
/// dropped. A stroke that ends where it began is closed.
Result<SectorLevel> draw(const SectorLevel& level, std::span<const Point> points, bool closed,
                         const ChosenMaterials& chosen = {});

/// The corners of a polygon: clockwise for an outline, and anticlockwise for a hole in one.
using Loop = std::vector<Point>;

/// The void that `draw` fills for an open stroke, which can reach far from the stroke. There is none for one that ends
/// where it began, since that fills only its own inside.
std::vector<Loop> voidFilledBeyond(const SectorLevel& level, std::span<const Point> points);

/// Turns all within the closed stroke into void: a pillar, or a bite out of a wall.
Result<SectorLevel> carve(const SectorLevel& level, std::span<const Point> points);

} // namespace sw::edit
