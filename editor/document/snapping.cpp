#include "document/snapping.h"

#include "edit/helpers/joinery.h"

namespace sw::editor {
namespace {

/// Keeps the nearest of the candidates that are within reach.
template <class T>
struct Nearest {
    double limit;
    T found{};

    void offer(const T& candidate, double away) {
        if (away > limit)
            return;
        limit = away;
        found = candidate;
    }
};

Point onLineAndGrid(const Segment& line, const Grid& grid, Point p) {
    const Point foot = nearestOn(line, p);
    const Point node = grid.nearest(foot);
    const Point run = line.direction();
    const double part = std::abs(run.x) >= std::abs(run.y) ? static_cast<double>(node.x - line.from.x) / run.x
                                                           : static_cast<double>(node.y - line.from.y) / run.y;
    const double within = std::clamp(part, 0.0, 1.0);
    return Point::nearest(toUnits(line.from.x) + toUnits(run.x) * within,
                          toUnits(line.from.y) + toUnits(run.y) * within)
        .rounded();
}

} // namespace

Point Grid::nearest(Point p) const {
    const auto along = [&](Coord value) {
        const auto units = static_cast<int>(std::floor(toUnits(value) / size + 0.5)) * size;
        return units > kMaxUnits ? units - size : units;
    };
    return Point::units(along(p.x), along(p.y));
}

VertexId vertexNear(const SectorLevel& level, Point p, Coord reach, std::span<const VertexId> ignored) {
    Nearest<VertexId> nearest{toUnits(reach)};
    for (const LineId line : level.linesIn(Box::around(p, reach)))
        for (const VertexId end : {level.lines()[line].from, level.lines()[line].to})
            if (!std::ranges::binary_search(ignored, end))
                nearest.offer(end, distance(p, level.vertices()[end].at));
    return nearest.found;
}

LineId lineNear(const SectorLevel& level, Point p, Coord reach, std::span<const VertexId> ignored) {
    return edit::lineNear(level, p, reach, [&](LineId line) {
        return !std::ranges::binary_search(ignored, level.lines()[line].from) &&
               !std::ranges::binary_search(ignored, level.lines()[line].to);
    });
}

ThingId thingNear(const SectorLevel& level, Point p, Coord reach, const std::function<bool(ThingId)>& isShown) {
    Nearest<ThingId> nearest{toUnits(reach) + doom::kPlayerRadius};
    for (const auto& [id, thing] : level.things())
        if (const double away = distance(p, thing.at); away <= nearest.limit && isShown(id))
            nearest.offer(id, away);
    return nearest.found;
}

Snap snap(const SectorLevel& level, const Grid& grid, Point p, Coord reach, std::span<const VertexId> ignored) {
    const Point node = grid.nearest(p);
    // A grid point right under the pointer is not stolen by geometry that is further away.
    const Coord within = std::min(reach, static_cast<Coord>(distance(p, node) * kUnit) + reach / 2);
    if (const VertexId vertex = vertexNear(level, p, within, ignored))
        return {level.vertices()[vertex].at.rounded(), Snap::To::Vertex};
    if (const LineId line = lineNear(level, p, within, ignored))
        return {onLineAndGrid(level.segment(line), grid, p), Snap::To::Line};
    return {node, Snap::To::Grid};
}

} // namespace sw::editor
