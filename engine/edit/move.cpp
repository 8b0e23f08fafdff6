#include "edit/move.h"

#include "edit/rewrite.h"
#include "edit/settle.h"
#include "edit/slide.h"
#include "geometry/cancellation.h"
#include "level/sort_unique.h"

#include <numbers>

namespace sw::edit {
namespace {

/// Moves go by place, so that vertices that an imperfect map has twice stay together.
using Moves = std::map<Point, Point>;

Segment moved(const Segment& segment, const Moves& moves) {
    const auto end = [&](Point p) { return moves.contains(p) ? moves.at(p) : p; };
    return {end(segment.from), end(segment.to)};
}

std::vector<LineId> linesEndingAt(const SectorLevel& level, Point p) {
    Cancellation::leaveIfCancelled();
    std::vector<LineId> lines = level.linesIn(Box::around(p));
    std::erase_if(lines, [&](LineId line) { return level.segment(line).from != p && level.segment(line).to != p; });
    return lines;
}

/// What lay within the outlines that the moves turn inside out.
std::set<SectorId> turnedInsideOut(const SectorLevel& level, std::span<const LineId> lines, const Moves& moves) {
    Faces faces(level.index());
    std::set<const Cycle*> seen;
    std::set<SectorId> inverted;
    for (const LineId line : lines) {
        const Edge front{{line}, level.segment(line)};
        if (front.segment.from == front.segment.to)
            continue;
        for (const Edge& edge : {front, front.twin()}) {
            const Cycle& cycle = faces.cycleOf(edge);
            if (!cycle.isOutline() || !seen.insert(&cycle).second)
                continue;
            Wide area = 0;
            for (const Edge& part : cycle.edges)
                area -= cross(moved(part.segment, moves).from, moved(part.segment, moves).to);
            if (area < 0)
                inverted.insert(SelfReferences(level).sectorFaced(edge.id));
        }
    }
    return inverted;
}

Result<SectorLevel> applyMoves(const SectorLevel& level, const Moves& moves, bool mirrored) {
    std::vector<LineId> lines;
    for (const auto& [from, to] : moves)
        if (from != to || mirrored)
            std::ranges::copy(linesEndingAt(level, from), std::back_inserter(lines));
    sortUnique(lines);
    if (!mirrored) {
        Records records = level.records();
        for (const LineId line : lines) {
            const Segment segment = moved(level.segment(line), moves);
            records.vertices.modify(level.lines()[line].from).at = segment.from;
            records.vertices.modify(level.lines()[line].to).at = segment.to;
        }
        if (SectorLevel slid = level.with(std::move(records)); slidesFreely(level, slid, lines))
            return slid;
    }
    // A free-standing shape is mirrored as a whole. Its lines then run the other way, to keep their sectors.
    const bool turned = mirrored && std::ranges::all_of(lines, [&](LineId line) {
                            return moves.contains(level.segment(line).from) && moves.contains(level.segment(line).to);
                        });
    std::vector<Strand> strands;
    std::vector<Box> swept;
    for (const LineId line : lines) {
        const Segment segment = moved(level.segment(line), moves);
        strands.push_back({.segment = turned ? segment.reversed() : segment,
                           .source = line,
                           .wall = Wall::of(level, line),
                           .turned = turned});
        swept.emplace_back(segment.box()).include(level.segment(line).box());
    }
    const Arrangement arrangement(level, strands);
    if (const Result<void> laid = arrangement.status(); !laid)
        return failure(laid);
    Ancestry ancestry(arrangement, swept);

    std::map<Face, SectorId> changes;
    if (const auto inverted = turned ? std::set<SectorId>() : turnedInsideOut(level, lines, moves); !inverted.empty())
        for (const Face face : ancestry.touchedFaces())
            for (const auto& [sector, times] : face ? ancestry.coverOf(face) : std::map<SectorId, int>())
                if (times < 0 && inverted.contains(sector))
                    changes[face] = sector;
    Rewrite rewrite(level);
    rewrite.labels = ancestry.labels(changes);
    return apply(arrangement, std::move(rewrite));
}

/// Whole shapes that are shifted past no other line keep all but their places. Empty for any other move.
std::optional<Records> shiftedClear(const SectorLevel& level, std::span<const VertexId> vertices,
                                    const Transform& how) {
    if (how.matrix != Transform().matrix || how.shift != how.shift.rounded())
        return std::nullopt;
    std::vector<bool> moves(level.vertices().idLimit());
    Box swept;
    for (const VertexId vertex : vertices) {
        const Point at = level.vertices()[vertex].at;
        if (at != at.rounded() || !(at + how.shift).onMap())
            return std::nullopt;
        moves[vertex.value] = true;
        swept.include(Box::spanning(at, at + how.shift));
    }
    std::vector<bool> isUsed(moves.size());
    bool clear = true;
    level.index().search([&, area = swept.grown(kUnit)](const Box& box) { return clear && box.overlaps(area); },
                         [&](const SegmentIndex::Entry& entry) {
                             const Linedef& line = level.lines()[{entry.key}];
                             clear = moves[line.from.value] && moves[line.to.value];
                             isUsed[line.from.value] = isUsed[line.to.value] = true;
                         });
    if (!clear)
        return std::nullopt;
    Records records = level.records();
    for (const VertexId vertex : vertices)
        if (isUsed[vertex.value])
            records.vertices.modify(vertex).at = level.vertices()[vertex].at + how.shift;
    return records;
}

} // namespace

Transform Transform::rotation(Point centre, double degrees) {
    // Rounded, so that quarter turns are exact.
    const auto tidy = [](double value) { return std::round(value * 0x1p40) / 0x1p40; };
    const double cosine = tidy(std::cos(degrees * std::numbers::pi / 180));
    const double sine = tidy(std::sin(degrees * std::numbers::pi / 180));
    return {centre, {cosine, -sine, sine, cosine}};
}

Result<Point> Transform::operator()(Point p) const {
    const double east = toUnits(p.x - centre.x);
    const double north = toUnits(p.y - centre.y);
    const double x = std::floor(matrix[0] * east + matrix[1] * north + toUnits(centre.x) + toUnits(shift.x) + 0.5);
    const double y = std::floor(matrix[2] * east + matrix[3] * north + toUnits(centre.y) + toUnits(shift.y) + 0.5);
    if (!inMapRange(x) || !inMapRange(y))
        return refused("({:g}, {:g}) is off the map, which runs from {} to {}", x, y, kMinUnits, kMaxUnits);
    return Point::nearest(x, y);
}

Result<Thing> Transform::operator()(Thing thing) const {
    if (matrix != Transform().matrix) {
        const double east = std::cos(thing.angle * std::numbers::pi / 180);
        const double north = std::sin(thing.angle * std::numbers::pi / 180);
        const double turned = std::atan2(matrix[2] * east + matrix[3] * north, matrix[0] * east + matrix[1] * north);
        thing.angle = static_cast<std::int16_t>((std::lround(turned * 180 / std::numbers::pi) + 360) % 360);
    }
    return (*this)(thing.at).map([&](Point at) {
        thing.at = at;
        return thing;
    });
}

Result<SectorLevel> moveVertices(const SectorLevel& level, const std::map<VertexId, Point>& targets) {
    Moves moves;
    for (const auto& [vertex, target] : targets) {
        if (!target.onMap())
            return failure(Transform()(target));
        moves[level.vertices()[vertex].at] = target;
    }
    return applyMoves(level, moves, false);
}

Result<SectorLevel> transform(const SectorLevel& level, std::span<const VertexId> vertices,
                              std::span<const ThingId> things, const Transform& how) {
    if (how.shift == Point{} && how.matrix == Transform().matrix)
        return level;
    const std::optional<Records> shifted = shiftedClear(level, vertices, how);
    Records records = shifted.value_or(level.records());
    for (const ThingId id : things) {
        const Result<Thing> thing = how(level.things()[id]);
        if (!thing)
            return failure(thing);
        records.things.set(id, *thing);
    }
    if (shifted)
        return level.with(std::move(records));
    Moves moves;
    for (const VertexId vertex : vertices) {
        const Result<Point> target = how(level.vertices()[vertex].at);
        if (!target)
            return failure(target);
        moves[level.vertices()[vertex].at] = *target;
    }
    return applyMoves(level.with(std::move(records)), moves, how.mirrors());
}

Result<SectorLevel> relay(const SectorLevel& level, std::span<const LineId> lines) {
    Records records = level.records();
    for (const LineId line : lines) {
        for (const Point place : {level.segment(line).from, level.segment(line).to}) {
            VertexId shared;
            for (const LineId other : linesEndingAt(level, place))
                for (VertexId* end : {&records.lines.modify(other).from, &records.lines.modify(other).to})
                    if (level.vertices()[*end].at == place)
                        *end = shared = shared ? shared : *end;
        }
    }
    const SectorLevel welded = settle(level, std::move(records));
    std::vector<Strand> strands;
    for (const LineId line : std::set(lines.begin(), lines.end()))
        strands.push_back({welded.segment(line), line, Wall::of(welded, line)});
    const Arrangement arrangement(welded, strands);
    Rewrite rewrite(welded);
    rewrite.mends = true;
    rewrite.labels = Ancestry(arrangement).labels();
    return apply(arrangement, std::move(rewrite));
}

} // namespace sw::edit
