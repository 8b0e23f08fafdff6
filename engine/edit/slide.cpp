#include "edit/slide.h"

#include "level/sort_unique.h"

namespace sw::edit {
namespace {

bool runsClear(const SectorLevel& before, const SectorLevel& after, LineId id) {
    const Segment segment = after.segment(id);
    const Linedef& line = after.lines()[id];
    bool clear = segment.from != segment.to;
    after.index().along(segment, kUnit / 2, [&](const SegmentIndex::Entry& entry) {
        if (entry.key == id.value || !clear)
            return;
        clear = !collides(segment, entry.segment);
        const Linedef& other = after.lines()[{entry.key}];
        for (const VertexId end : {line.from, line.to}) {
            const Point at = after.vertices()[end].at;
            if (at != before.vertices()[end].at && end != other.from && end != other.to)
                clear &= !entersPixel(entry.segment, at);
        }
    });
    return clear;
}

/// The lines at a corner agree with each other and, if none leads west, with what lies to the west.
bool agreesAt(const SectorLevel& level, Point corner) {
    const std::vector<Edge> fan = fanAt(level.index(), corner);
    if (mixedWedges(level, fan) > 0)
        return false;
    if (fan.empty() || std::ranges::any_of(fan, [&](const Edge& edge) { return edge.segment.to < corner; }))
        return true;
    const Edge lowest = std::ranges::min(
        fan, [](const Edge& a, const Edge& b) { return cross(a.segment.direction(), b.segment.direction()) > 0; });
    return level.sectorOf(lowest.id) == level.sectorAt(Probe::westOf(corner));
}

} // namespace

int mixedWedges(const SectorLevel& level, std::span<const Edge> fan) {
    int mixed = 0;
    for (std::size_t edge = 0; edge < fan.size(); ++edge)
        mixed += level.sectorOf(fan[edge].id.twin()) != level.sectorOf(fan[(edge + 1) % fan.size()].id) ? 1 : 0;
    return mixed;
}

bool slidesFreely(const SectorLevel& before, const SectorLevel& after, std::span<const LineId> lines) {
    std::vector<Point> corners;
    for (const LineId line : lines) {
        if (!runsClear(before, after, line))
            return false;
        Box swept = before.segment(line).box();
        swept.include(after.segment(line).box());
        after.index().overlapping(swept, [&](const SegmentIndex::Entry& entry) {
            for (const Point end : {entry.segment.from, entry.segment.to})
                if (swept.contains(end))
                    corners.push_back(end);
        });
    }
    sortUnique(corners);
    return std::ranges::all_of(corners, [&](Point corner) { return agreesAt(after, corner); });
}

} // namespace sw::edit
