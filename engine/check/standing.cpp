#include "check/standing.h"

#include "level/self_references.h"

#include <numbers>

namespace sw::check {

SectorId sectorHolding(const SectorLevel& level, Point at) {
    const std::optional<Edge> edge = edgeHolding(level, at);
    return edge ? SelfReferences(level).sectorFaced(edge->id) : SectorId{};
}

LineId wallNear(const SectorLevel& level, Point at, int radius) {
    for (const LineId id : level.linesIn(Box::around(at, radius * kUnit)))
        if (isWall(level.lines()[id]) && distance(at, nearestOn(level.segment(id), at)) < radius)
            return id;
    return {};
}

bool wallBetween(const SectorLevel& level, const Segment& path) {
    bool found = false;
    level.index().search([&](const Box& box) { return !found && mayTouch(path, box); },
                         [&](const SegmentIndex::Entry& line) {
                             found = isWall(level.lines()[{line.key}]) &&
                                     (crosses(path, line.segment) || passesThrough(path, line.segment.from));
                         });
    return found;
}

std::optional<Point> freePlaceNear(const SectorLevel& level, Point at, int radius) {
    constexpr int kFarthest = 64;
    constexpr int kDirections = 8;
    const bool inside = static_cast<bool>(level.sectorAt(at));
    for (int reach = 0; reach <= kFarthest + radius; reach += 4) {
        for (int direction = 0; direction < kDirections; ++direction) {
            const double angle = 2 * std::numbers::pi * direction / kDirections;
            const Point place =
                Point::nearest(toUnits(at.x) + reach * std::cos(angle), toUnits(at.y) + reach * std::sin(angle))
                    .rounded();
            // Doom's things are squares, whose corners reach half as far again.
            if (level.sectorAt(place) && !wallNear(level, place, radius * 3 / 2) &&
                !(inside && wallBetween(level, {at, place})))
                return place;
        }
    }
    return std::nullopt;
}

} // namespace sw::check
