#include "edit/curve.h"

#include "edit/move.h"
#include "edit/plane.h"
#include "edit/settle.h"

namespace sw::edit {
namespace {

/// In map units along the straight line. Shorter parts would be all rounding.
constexpr double kShortestCurvePart = 4;

double lengthOf(std::span<const Point> corners) {
    double length = 0;
    for (std::size_t corner = 1; corner < corners.size(); ++corner)
        length += distance(corners[corner - 1], corners[corner]);
    return length;
}

/// Divides a line where it lies, with the offsets that its parts need at `corners`. Notes where the new vertices go.
void divideForCurve(const SectorLevel& level, LineId id, std::span<const Point> corners, Records& records,
                    std::map<VertexId, Point>& targets) {
    const Linedef whole = level.lines()[id];
    const Bend straight{toComplex(corners.front()), toComplex(corners.back())};
    const std::size_t parts = corners.size() - 1;
    VertexId from = whole.from;
    for (std::size_t part = 0; part < parts; ++part) {
        Linedef line = whole;
        line.from = from;
        if (part + 1 < parts) {
            const Complex at = straight.at(static_cast<double>(part + 1) / static_cast<double>(parts));
            line.to = records.vertices.add({Point::nearest(at.real(), at.imag())});
            targets[line.to] = corners[part + 1];
        }
        from = line.to;
        const LineId piece = part == 0 ? id : LineId{records.lines.idLimit()};
        if (part > 0)
            line.front = line.back = {};
        records.lines.set(piece, line);
        for (const HalfEdge edge : bothSidesOf(id)) {
            if (!level.sidedef(edge))
                continue;
            Sidedef side = *level.sidedef(edge);
            const double before = lengthOf(edge.back ? corners.subspan(part + 1) : corners.first(part + 1));
            side.offsetX = static_cast<std::int16_t>(side.offsetX + std::lround(before));
            putSidedef(level, records, {piece, edge.back}, side);
        }
    }
}

} // namespace

std::vector<Point> curveCorners(const Segment& segment, int bulge, int parts) {
    const Bend bend{toComplex(segment.from), toComplex(segment.to), -4 * std::atan(2 * bulge / segment.length())};
    const int fitting = std::clamp(static_cast<int>(segment.length() / kShortestCurvePart), 1, parts);
    std::vector<Point> corners{segment.from};
    for (int corner = 1; corner < fitting; ++corner)
        corners.push_back(toWholePoint(bend.at(static_cast<double>(corner) / fitting)));
    corners.push_back(segment.to);
    return corners;
}

Result<SectorLevel> curveLines(const SectorLevel& level, std::span<const LineId> lines, int bulge, int parts) {
    if (bulge == 0)
        return level;
    Records records = level.records();
    std::map<VertexId, Point> targets;
    for (const LineId line : lines)
        if (const Segment segment = level.segment(line); segment.length() >= 2 * kShortestCurvePart)
            divideForCurve(level, line, curveCorners(segment, bulge, parts), records, targets);
    if (targets.empty())
        return refused("a line must be at least {} units long to be curved", 2 * kShortestCurvePart);
    return moveVertices(level.with(std::move(records)), targets);
}

} // namespace sw::edit
