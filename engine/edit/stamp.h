// A new sector that replaces what lies in a box, modelled on the room there or beside it.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

struct Model {
    Sector sector;
    Material wall;
};

/// From the first of these places, or else of those in and around the box, that is in an open sector.
Model modelAt(const SectorLevel& level, std::vector<Point> places, const Box& box);

/// The new sector gets the id `level.sectors().idLimit()`.
Result<SectorLevel> stamp(const SectorLevel& level, const Box& box, const Model& model);

} // namespace sw::edit
