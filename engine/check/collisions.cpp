#include "check/checks.h"
#include "edit/move.h"

namespace sw::check {
namespace {

/// The search ends with the first, so a heap of lines costs no more than its size.
LineId earlierCollision(const SectorLevel& level, LineId id) {
    const Segment segment = level.segment(id);
    LineId found;
    level.index().search([&](const Box& box) { return !found && mayTouch(segment, box); },
                         [&](const SegmentIndex::Entry& other) {
                             if (other.key < id.value && other.segment.from != other.segment.to &&
                                 collides(segment, other.segment))
                                 found = {other.key};
                         });
    return found;
}

/// Where they cross, or where one ends on the other.
Point meeting(const Segment& a, const Segment& b) {
    for (const Point end : {a.from, a.to, b.from, b.to})
        if (passesThrough(a, end) || passesThrough(b, end))
            return end;
    return roundedCrossing(a, b).value_or(a.box().centre());
}

} // namespace

void checkCollisions(const SectorLevel& level, Problems& problems) {
    const auto report = [&](const char* kind, std::string message, Point at, const std::vector<LineId>& lines,
                            const char* label) {
        problems.push_back({Severity::Warning, kind, std::move(message), Box::around(at), lines,
                            Fix{label, [lines](const SectorLevel& now) { return edit::relay(now, lines); }}});
    };
    for (const auto& entry : level.lines()) {
        const LineId id = entry.first;
        const Segment segment = level.segment(id);
        if (segment.from == segment.to) {
            report("zero-length-line", describe(level, id) + " has no length", segment.from, {id}, "Remove line");
        } else if (const LineId other = earlierCollision(level, id)) {
            const Segment met = level.segment(other);
            const bool overlap = cross(segment.direction(), met.direction()) == 0;
            const char* meet = crosses(segment, met) ? "cross" : "meet without a shared vertex";
            const Point at = meeting(segment, met);
            report(overlap ? "overlapping-lines" : "crossing-lines",
                   fmt::format("lines {} and {} {} at {}", level.lines().numberOf(other), level.lines().numberOf(id),
                               overlap ? "overlap" : meet, sw::describe(at)),
                   at, {other, id}, overlap ? "Merge lines" : "Split lines");
        }
    }
}

} // namespace sw::check
