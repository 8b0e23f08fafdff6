#include "edit/slide.h"

#include "geometry/cancellation.h"
#include "level/sort_unique.h"

namespace sw::edit {
namespace {

bool runsClear(const SectorLevel& before, const SectorLevel& after, LineId id) {
    Cancellation::leaveIfCancelled();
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
    Cancellation::leaveIfCancelled();
    const std::vector<Edge> fan = fanAt(level.index(), corner);
    if (mixedWedges(level, fan) > 0)
        return false;
    if (fan.empty() || std::ranges::any_of(fan, [&](const Edge& edge) { return edge.segment.to < corner; }))
        return true;
    const Edge lowest = std::ranges::min(
        fan, [](const Edge& a, const Edge& b) { return cross(a.segment.direction(), b.segment.direction()) > 0; });
    return level.sectorOf(lowest.id) == level.sectorAt(Probe::westOf(corner));
}

/// All that are in the boxes, and perhaps others. Where the boxes lie thickly on each other, as when a whole level
/// turns, one search round all of them stands for a search of each.
std::vector<Point> cornersAround(const SectorLevel& level, std::span<const Box> boxes) {
    const auto areaOf = [](const Box& box) {
        return (toUnits(box.high.x) - toUnits(box.low.x)) * (toUnits(box.high.y) - toUnits(box.low.y));
    };
    Box all;
    double sum = 0;
    for (const Box& box : boxes) {
        all.include(box);
        sum += areaOf(box);
    }
    std::vector<Point> corners;
    for (const Box& box : sum > areaOf(all) ? std::span<const Box>(&all, 1) : boxes)
        level.index().overlapping(box, [&](const SegmentIndex::Entry& entry) {
            for (const Point end : {entry.segment.from, entry.segment.to})
                if (box.contains(end))
                    corners.push_back(end);
        });
    sortUnique(corners);
    return corners;
}

} // namespace

int mixedWedges(const SectorLevel& level, std::span<const Edge> fan) {
    return mixedWedges(fan, [&](HalfEdge edge) { return level.sectorOf(edge); });
}

bool slidesFreely(const SectorLevel& before, const SectorLevel& after, std::span<const LineId> lines) {
    std::vector<Box> swept;
    for (const LineId line : lines) {
        if (!runsClear(before, after, line))
            return false;
        swept.emplace_back(before.segment(line).box()).include(after.segment(line).box());
    }
    return std::ranges::all_of(cornersAround(after, swept), [&](Point corner) {
        return agreesAt(after, corner) ||
               std::ranges::none_of(swept, [&](const Box& box) { return box.contains(corner); });
    });
}

} // namespace sw::edit
