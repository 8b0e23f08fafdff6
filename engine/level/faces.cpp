#include "level/faces.h"

#include "geometry/cancellation.h"

namespace sw {
namespace {

Id<HalfEdge> keyOf(HalfEdge edge) {
    return {edge.line.value * 2 + (edge.back ? 1 : 0)};
}

void forEachLeaving(const SegmentIndex& lines, Point corner, const auto& visit) {
    lines.overlapping(Box::around(corner), [&](const SegmentIndex::Entry& entry) {
        if ((entry.segment.from == corner) != (entry.segment.to == corner))
            visit(Edge::of(entry, entry.segment.to == corner));
    });
}

bool isEarlierInFan(const Edge& a, const Edge& b) {
    const Point first = a.segment.direction();
    const Point second = b.segment.direction();
    return turnsEarlier(first, second) || (!turnsEarlier(second, first) && a.id < b.id);
}

} // namespace

std::optional<Edge> edgeWestOf(const SegmentIndex& lines, const Probe& probe) {
    std::optional<Edge> nearest;
    Box ray = probe.westRay();
    lines.overlapping(ray, [&](const SegmentIndex::Entry& entry) {
        const int winding = probe.winding(entry.segment);
        if (winding == 0 || (nearest && !probe.meetsFirst(entry.segment, nearest->segment)))
            return;
        nearest = Edge::of(entry, winding < 0);
        ray.low.x = entry.segment.box().low.x;
    });
    return nearest;
}

Box Cycle::box() const {
    Box box;
    for (const Edge& edge : edges)
        box.include(edge.segment.from);
    return box;
}

std::vector<Edge> fanAt(const SegmentIndex& lines, Point corner) {
    std::vector<Edge> fan;
    fan.reserve(4);
    forEachLeaving(lines, corner, [&](const Edge& edge) { fan.push_back(edge); });
    std::ranges::sort(fan, isEarlierInFan);
    return fan;
}

Edge edgeAfter(const SegmentIndex& lines, const Edge& edge) {
    const Edge back = edge.twin();
    Edge first = back;
    std::optional<Edge> next;
    forEachLeaving(lines, edge.segment.to, [&](const Edge& other) {
        if (other.id == back.id)
            return;
        if (!isEarlierInFan(back, other))
            first = std::min(first, other, isEarlierInFan);
        else if (!next || isEarlierInFan(other, *next))
            next = other;
    });
    return next.value_or(first);
}

const Cycle& Faces::cycleOf(const Edge& edge) {
    if (const Cycle* const* known = cycleByEdge_.find(keyOf(edge.id)))
        return **known;
    Cycle& cycle = cycles_.emplace_back();
    cycle.number = cycles_.size() - 1;
    cycle.edges.reserve(4);
    for (Edge at = edge; !cycleByEdge_.contains(keyOf(at.id)); at = edgeAfter(lines_, at)) {
        cycleByEdge_.set(keyOf(at.id), &cycle);
        cycle.edges.push_back(at);
        cycle.doubleArea -= cross(at.segment.from, at.segment.to);
    }
    std::ranges::rotate(cycle.edges, std::ranges::min_element(cycle.edges, {}, &Edge::segment));
    return cycle;
}

Face Faces::faceOf(const Edge& edge) {
    Cancellation::leaveIfCancelled();
    // From an island's westernmost corner one sees the outline, or another island of the same face further west.
    std::vector<const Cycle*> shores;
    Face face = &cycleOf(edge);
    while (face && !face->isOutline()) {
        if (const auto known = faceByShore_.find(face); known != faceByShore_.end()) {
            face = known->second;
            break;
        }
        shores.push_back(face);
        const std::optional<Edge> seen = edgeWestOf(lines_, Probe::westOf(face->edges.front().segment.from));
        face = seen ? &cycleOf(*seen) : nullptr;
    }
    for (const Cycle* shore : shores)
        faceByShore_[shore] = face;
    return face;
}

Face Faces::faceAt(const Probe& probe) {
    const std::optional<Edge> seen = edgeWestOf(lines_, probe);
    return seen ? faceOf(*seen) : nullptr;
}

std::vector<Edge> Faces::boundary(Face face) {
    std::vector<Edge> edges = face->edges;
    const Box box = face->box();
    lines_.overlapping(box, [&](const SegmentIndex::Entry& entry) {
        const Segment& segment = entry.segment;
        if (segment.from == segment.to || !box.grown(-1).contains(segment.from) || !box.grown(-1).contains(segment.to))
            return;
        for (const Edge& edge : {Edge::of(entry, false), Edge::of(entry, true)})
            if (!cycleOf(edge).isOutline() && faceOf(edge) == face)
                edges.push_back(edge);
    });
    return edges;
}

} // namespace sw
