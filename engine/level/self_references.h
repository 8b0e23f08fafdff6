// Self-referencing sectors, whose lines name them on both sides. Doom draws nothing for such a line but plays by the
// sector's heights, which makes unseen platforms and deep water.
#pragma once

#include "level/faces.h"
#include "level/sector_level.h"

#include <map>

namespace sw {

/// Tells the sector that a side lies in from the one that it names. It looks only at what it is asked about, and
/// remembers that, so one object is for one thread.
class SelfReferences {
public:
    explicit SelfReferences(SectorLevel level) : level_(std::move(level)) {}

    /// Whether this is the outer side of a self-referencing sector's line. One such line alone is a slip, and no trick.
    bool isDisguised(HalfEdge edge) const;
    /// The sector that the side names, or for a disguised one the sector around.
    SectorId sectorFaced(HalfEdge edge) const;
    /// The half-edges that face any of these sectors, in that sense. In order.
    std::vector<HalfEdge> edgesFacing(std::span<const SectorId> sectors) const;

    /// Whether both sides name the sector that lies behind this one, and that does not lie before it. In a copy of
    /// some lines that is all that shows of the trick.
    bool namesWhatIsBehind(HalfEdge edge) const;
    /// What the face beside a side belongs to, going by the nearest line of it that has two different sides.
    SectorId ownerBeside(HalfEdge edge) const;

private:
    bool isOneSectorLine(LineId line) const;
    bool looksDisguised(HalfEdge edge) const;
    bool hasCompanion(HalfEdge edge) const;

    SectorLevel level_;
    mutable std::map<HalfEdge, SectorId> owners_;
};

/// The side in whose area a thing at this place stands. One that is exactly on a wall stands in the wall's room.
std::optional<Edge> edgeHolding(const SectorLevel& level, Point place);

} // namespace sw
