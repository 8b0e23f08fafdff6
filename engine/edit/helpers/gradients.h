// Light and heights that change evenly from one sector to the next.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

enum class Graded { Light, Floor, Ceiling, FloorAndCeiling };

std::vector<std::int16_t Sector::*> gradedMembers(Graded what);

/// The first sector stays as it is. Each next one differs by `step`, and light stops at its limits. With a step of 0
/// the last stays too, and those between are spread evenly.
Result<SectorLevel> gradient(const SectorLevel& level, std::span<const SectorId> sectors, Graded what, int step);

/// Those that a straight way runs through, in order. One may come several times.
std::vector<SectorId> sectorsAlong(const SectorLevel& level, const Segment& way);

} // namespace sw::edit
