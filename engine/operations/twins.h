// Finds the records that lie where a mirror shows others.
#pragma once

#include "edit/mirrors.h"
#include "operations/selection.h"

namespace sw::operations {

/// Each gives an id that names nothing where there is no twin. A record on the axis may be its own.
class Twins {
public:
    /// The level outlives it.
    Twins(const SectorLevel& level, const edit::Reflection& reflection) : level_(level), reflection_(reflection) {}

    VertexId of(VertexId vertex) const;
    /// The side of a line between the mirrored ends that faces the mirrored way.
    HalfEdge of(HalfEdge edge) const;
    LineId of(LineId line) const { return of(HalfEdge{line}).line; }
    /// The one that faces the twins of at least half of its sides.
    SectorId of(SectorId sector) const;
    /// One of the same type.
    ThingId of(ThingId thing) const;
    /// The twins of its records that are not in it.
    Selection outside(const Selection& selection) const;

private:
    /// For a selection that has only a part of some joined sector.
    Selection ofParts(const Selection& parts) const;

    const SectorLevel& level_;
    edit::Reflection reflection_;
    /// Filled when it is first needed.
    mutable std::vector<std::pair<Point, ThingId>> thingsByPlace_;
};

/// The selection, less each record that has an older twin in it.
Selection withoutTwins(const SectorLevel& level, const Selection& selection, const edit::Mirrors& mirrors);
/// The selection and all twins of its records.
Selection withTwins(const SectorLevel& level, const Selection& selection, const edit::Mirrors& mirrors);

/// Calls `visit` with a record of the kind, for its type.
auto visitKind(Element kind, const auto& visit) {
    switch (kind) {
    case Element::Vertex: return visit(Vertex());
    case Element::Line: return visit(Linedef());
    case Element::Sector: return visit(Sector());
    case Element::Thing: break;
    }
    return visit(Thing());
}

} // namespace sw::operations
