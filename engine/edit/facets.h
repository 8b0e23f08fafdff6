// Edits of single floors, ceilings and walls, as they are pointed at from inside a level.
#pragma once

#include "common/facet.h"
#include "level/error.h"
#include "level/sector_level.h"

#include <tuple>

namespace sw::edit {

/// Whether the level has this surface. All else here takes only those that it has.
bool hasFacet(const SectorLevel& level, const scene::Facet& facet);

/// Of a wall.
inline HalfEdge edgeOf(const scene::Facet& wall) {
    return {{wall.line}, wall.back};
}

/// An order for sorting and searching.
struct FacetOrder {
    bool operator()(const scene::Facet& a, const scene::Facet& b) const {
        return std::tie(a.sector, a.line, a.back, a.part) < std::tie(b.sector, b.line, b.back, b.part);
    }
};

struct WallSpan {
    int bottom = 0;
    int top = 0;

    int height() const { return top - bottom; }
    bool overlaps(WallSpan other) const { return std::max(bottom, other.bottom) < std::min(top, other.top); }
};

/// Whether it is the middle texture of a two-sided line.
bool isGrate(const SectorLevel& level, const scene::Facet& wall);

/// For the middle of a two-sided line, that of the opening.
WallSpan spanOf(const SectorLevel& level, const scene::Facet& wall);

/// The walls on one side of a line that have a height.
std::vector<scene::Facet> wallsOf(const SectorLevel& level, HalfEdge edge);

Material materialOf(const SectorLevel& level, const scene::Facet& facet);

/// The walls that go on from this one round either of its vertices, and share some height with it.
std::vector<scene::Facet> wallsNextTo(const SectorLevel& level, const scene::Facet& wall);

/// What connected surfaces have in common. Walls of one `Height` have the same bottom and top.
enum class InCommon { Material, Height };

/// `start`, and all like it that is connected to it: floors or ceilings across lines, and walls that go on from one
/// another round a vertex and share some height.
std::vector<scene::Facet> floodFrom(const SectorLevel& level, const scene::Facet& start,
                                    InCommon inCommon = InCommon::Material);

Result<SectorLevel> paintFacets(const SectorLevel& level, std::span<const scene::Facet> facets,
                                const Material& material);

/// Walls, risers and gratings. An opening stays open.
Result<SectorLevel> paintLines(const SectorLevel& level, std::span<const LineId> lines, const Material& material);

struct SectorShift {
    int floor = 0;
    int ceiling = 0;
    int light = 0;
};

/// Adds to what each sector has. Light stops at 0 and 255; heights are refused as by `changeSectors`.
Result<SectorLevel> shiftSectors(const SectorLevel& level, std::span<const SectorId> sectors, SectorShift shift);

} // namespace sw::edit
