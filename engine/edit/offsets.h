// Where textures sit on their walls.
#pragma once

#include "common/facet.h"
#include "level/error.h"
#include "level/sector_level.h"

namespace sw {
class Resources;
struct Picture;
} // namespace sw

namespace sw::edit {

/// The height at which one repeat of the texture ends and the next begins, with no offset.
int pegOf(const SectorLevel& level, const scene::Facet& wall);

/// Adds to the offsets. Half-edges without a sidedef are passed over.
Result<SectorLevel> nudgeOffsets(const SectorLevel& level, std::span<const HalfEdge> edges, int x, int y);

struct Axes {
    bool x = false;
    bool y = false;
};

/// Makes the picture on `start` run on over the joined walls of its material, by Doom's pegging rules, and at its
/// scale. Where a sidedef has one pair of offsets, the first of its walls to be reached counts. A texture that is not
/// in `resources`, which may be null, is taken to have sides that are powers of two.
Result<SectorLevel> alignWalls(const SectorLevel& level, const scene::Facet& start, Axes axes,
                               const Resources* resources);

/// Scales each picture so that it fills its surface a whole number of times, as near to its own size as can be. On a
/// wall without scales, it centres the picture and hangs it from the top.
Result<SectorLevel> fitTextures(const SectorLevel& level, std::span<const scene::Facet> facets, Axes axes,
                                const Resources& resources);

/// Whether the flag of its line that counts for this wall is set: upper unpegged for an upper, else lower unpegged.
bool isUnpegged(const SectorLevel& level, const scene::Facet& wall);
SectorLevel setUnpegged(const SectorLevel& level, std::span<const scene::Facet> walls, bool unpegged);

/// As the view shows it with these resources. Null if they lack it.
const Picture* pictureOn(const SectorLevel& level, const scene::Facet& facet, const Resources& resources);

} // namespace sw::edit
