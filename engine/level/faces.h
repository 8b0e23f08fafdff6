// The faces that a set of lines divides the plane into, found by geometry alone and only where they are asked for.
#pragma once

#include "geometry/probe.h"
#include "geometry/segment_index.h"
#include "level/records.h"

#include <deque>
#include <unordered_map>

namespace sw {

/// A half-edge with its place.
struct Edge {
    HalfEdge id;
    Segment segment;

    static Edge of(const SegmentIndex::Entry& entry, bool back) {
        return {{{entry.key}, back}, back ? entry.segment.reversed() : entry.segment};
    }
    Edge twin() const { return {id.twin(), segment.reversed()}; }
};

/// The half-edge that faces the probe from the west.
std::optional<Edge> edgeWestOf(const SegmentIndex& lines, const Probe& probe);

/// The half-edges that leave a place, anticlockwise from east. The face right of each is left of the one before.
std::vector<Edge> fanAt(const SegmentIndex& lines, Point corner);

/// The next half-edge round the face on the right of this one, which has a length.
Edge edgeAfter(const SegmentIndex& lines, const Edge& edge);

/// A closed walk with a face on its right: the face's outline, or the shore of an island in it.
struct Cycle {
    std::vector<Edge> edges; ///< Starts with the lowest segment, wherever the walk was begun.
    Wide doubleArea = 0;     ///< Positive for an outline, which runs clockwise.
    std::size_t number = 0;  ///< From 0, in the order in which its `Faces` came upon the cycles.

    bool isOutline() const { return doubleArea > 0; }
    Box box() const;
};

/// A face is named by its outline, and the one around everything has none. It lives as long as its `Faces`.
using Face = const Cycle*;

/// Lines join where their ends are at one place, whichever vertices they name. Lines without length are ignored.
class Faces {
public:
    explicit Faces(SegmentIndex lines) : lines_(std::move(lines)) {}

    /// `edge` has a length.
    const Cycle& cycleOf(const Edge& edge);
    Face faceOf(const Edge& edge);
    Face faceAt(const Probe& probe);

    /// The outline of a bounded face, and the shores of its islands.
    std::vector<Edge> boundary(Face face);

private:
    SegmentIndex lines_;
    std::deque<Cycle> cycles_;
    Table<const Cycle*, Id<HalfEdge>> cycleByEdge_;
    std::unordered_map<const Cycle*, Face> faceByShore_;
};

} // namespace sw
