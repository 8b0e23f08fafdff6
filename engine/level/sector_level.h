// A sector level as an immutable value: its records, and the look-ups derived from them.
#pragma once

#include "geometry/probe.h"
#include "geometry/segment_index.h"
#include "level/edge_list.h"
#include "level/records.h"

#include <span>

namespace sw {

/// Cheap to copy, and safe to read from any thread. To change one, copy its `records()`, write to the copy, and
/// pass that to `with`.
///
/// Every id that a record names exists, and every place is on the map. Nothing else is promised: the geometry is
/// as imperfect as the file that it came from.
class SectorLevel {
public:
    SectorLevel();
    explicit SectorLevel(Records records);

    /// Takes time in proportion to what differs from this level.
    SectorLevel with(Records changedRecords) const;

    const Records& records() const { return data_->records; }
    const Table<Vertex>& vertices() const { return records().vertices; }
    const Table<Linedef>& lines() const { return records().lines; }
    const Table<Sidedef>& sides() const { return records().sides; }
    const Table<Sector>& sectors() const { return records().sectors; }
    const Table<Thing>& things() const { return records().things; }
    const Dialect& dialect() const { return *records().dialect; }
    LevelLook look() const { return records().look; }
    bool hasHexenSpecials() const { return profile().choice.withArguments; }
    /// What its numbers mean.
    const profile::Profile& profile() const { return *data_->profile; }

    Segment segment(LineId id) const { return {vertices()[lines()[id].from].at, vertices()[lines()[id].to].at}; }
    Segment segment(HalfEdge edge) const { return edge.back ? segment(edge.line).reversed() : segment(edge.line); }
    const Sidedef* sidedef(HalfEdge edge) const { return sides().find(lines()[edge.line].side(edge.back)); }
    SectorId sectorOf(HalfEdge edge) const {
        const Sidedef* side = sidedef(edge);
        return side ? side->sector : SectorId{};
    }

    /// Every line, under the value of its id.
    const SegmentIndex& index() const { return data_->index; }
    /// Of the lines.
    Box bounds() const { return index().bounds(); }
    Box boundsOf(SectorId sector) const;
    /// The lines whose boxes overlap `area`, in order.
    std::vector<LineId> linesIn(const Box& area) const;
    /// The lines that use this very vertex, in order.
    std::vector<LineId> linesAt(VertexId vertex) const;
    /// The half-edges that face a sector, in order.
    std::span<const HalfEdge> edgesOf(SectorId sector) const;
    /// How many half-edges have this sidedef.
    int usesOf(SideId side) const;

    /// The sector that the nearest line to the west turns to the probe.
    SectorId sectorAt(const Probe& probe) const;
    SectorId sectorAt(Point p) const { return sectorAt(Probe::at(p)); }

    /// The start that Doom uses, which is the last: the others are voodoo dolls. With Hexen's specials, a start whose
    /// first argument is not 0 is for arriving from another map, and counts only where there is no other.
    ThingId playerStart() const;

    bool operator==(const SectorLevel& other) const { return data_ == other.data_ || records() == other.records(); }

private:
    struct Data {
        Records records;
        SegmentIndex index;
        Table<EdgeList, SectorId> edges;
        Table<int, SideId> uses;
        const profile::Profile* profile = &records.dialect->profile();
    };

    std::shared_ptr<const Data> data_;
};

/// The game's first texture of bars, which the built-in pictures have a grate for. None if its profile names none.
Material usualBars(const profile::Profile& profile);

/// Whether any wall, floor or ceiling names a Doom texture or flat other than the sky, the exit sign and the usual
/// bars.
bool usesTextures(const SectorLevel& level);

} // namespace sw
