// Stamps a prefab: a saved part of a level, which is fitted to the place where it lands.
#pragma once

#include "edit/convert.h"
#include "edit/move.h"

namespace sw::edit {

struct Placement {
    Point at;              ///< Where the middle of the prefab goes.
    double degrees = 0;    ///< Anticlockwise.
    bool mirrored = false; ///< East to west, before it is turned.

    bool operator==(const Placement&) const = default;
};

/// Of its lines, or else of its things.
Box extentOf(const SectorLevel& prefab);
Transform transformOf(const SectorLevel& prefab, const Placement& placement);

/// The half-edges that face away from all that it encloses, in order.
std::vector<HalfEdge> outerEdges(const SectorLevel& prefab);
/// Whether it is a furnishing, with floor on the outside of three quarters of its outline, rather than a room or a
/// recess.
bool standsInRoom(const SectorLevel& prefab);

/// As `convertLike`, and its teleports go on working.
Converted prefabLike(const SectorLevel& prefab, const SectorLevel& level);

/// Pastes the prefab, which is in the level's format, with tags that the level does not use. Its heights and light keep
/// their differences from the sector that was around it, whose place the sector around it now takes. A furnishing also
/// takes that sector's floor and ceiling wherever it had those of the old one.
Result<SectorLevel> stampPrefab(const SectorLevel& level, const SectorLevel& prefab, const Placement& placement);

} // namespace sw::edit
