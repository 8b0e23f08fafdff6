#include "operations/selection_parts.h"

#include "level/self_references.h"
#include "level/sort_unique.h"

#include <map>

namespace sw::operations {
namespace {

/// The sides of a sector but for those of its areas that `lines`, which are in order, close off.
std::vector<LeftOut> sidesOutside(const SectorLevel& level, SectorId sector, const std::vector<LineId>& lines,
                                  Faces& faces) {
    const auto isTaken = [&](HalfEdge edge) { return std::ranges::binary_search(lines, edge.line); };
    std::map<Face, bool> closedOff;
    const auto isInClosedArea = [&](HalfEdge edge) {
        const Segment segment = level.segment(edge);
        const Face face = segment.from == segment.to ? nullptr : faces.faceOf({edge, segment});
        const auto [known, isNew] = closedOff.try_emplace(face, false);
        if (isNew && face)
            known->second = std::ranges::all_of(face->edges, isTaken, &Edge::id);
        return known->second;
    };
    std::vector<LeftOut> outside;
    if (std::ranges::all_of(level.edgesOf(sector), isTaken))
        return outside;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (!isTaken(edge) || !isInClosedArea(edge))
            outside.push_back({sector, edge});
    return outside;
}

Selection sectorsBoundedBy(const SectorLevel& level, const std::vector<LineId>& lines) {
    std::vector<SectorId> beside;
    for (const LineId line : lines)
        for (const HalfEdge edge : bothSidesOf(line))
            if (const SectorId sector = level.sectorOf(edge))
                beside.push_back(sector);
    sortUnique(beside);
    Faces faces(level.index());
    std::vector<SectorId> sectors;
    std::vector<LeftOut> leftOut;
    for (const SectorId sector : beside) {
        const std::vector<LeftOut> outside = sidesOutside(level, sector, lines, faces);
        if (outside.size() == level.edgesOf(sector).size())
            continue;
        sectors.push_back(sector);
        leftOut.insert(leftOut.end(), outside.begin(), outside.end());
    }
    return Selection(sectors).leavingOut(std::move(leftOut));
}

/// Tells the places that lie in an area whose corners all move.
class MovingAreas {
public:
    /// Corners go by their places, as moves do.
    MovingAreas(const SectorLevel& level, const std::vector<VertexId>& vertices)
        : level_(level), selfReferences_(level), faces_(level.index()) {
        for (const VertexId vertex : vertices) {
            corners_.push_back(level.vertices()[vertex].at);
            bounds_.include(corners_.back());
        }
        sortUnique(corners_);
    }

    bool contain(Point place) {
        const std::optional<Edge> seen = bounds_.contains(place) ? edgeHolding(level_, place) : std::nullopt;
        return seen && (movesWhole(selfReferences_.sectorFaced(seen->id)) || movesWhole(faces_.faceOf(*seen)));
    }

private:
    bool moves(const Segment& segment) const {
        return std::ranges::binary_search(corners_, segment.from) && std::ranges::binary_search(corners_, segment.to);
    }

    /// This spares the walk round the faces of most sectors.
    bool movesWhole(SectorId sector) {
        const auto [known, isNew] = bySector_.try_emplace(sector, false);
        if (isNew && sector)
            known->second =
                std::ranges::all_of(level_.edgesOf(sector), [&](HalfEdge edge) { return moves(level_.segment(edge)); });
        return known->second;
    }

    bool movesWhole(Face face) {
        const auto [known, isNew] = byFace_.try_emplace(face, false);
        if (isNew && face)
            known->second = std::ranges::all_of(face->edges, [&](const Edge& edge) { return moves(edge.segment); });
        return known->second;
    }

    const SectorLevel& level_;
    SelfReferences selfReferences_;
    Faces faces_;
    std::vector<Point> corners_;
    Box bounds_;
    std::map<SectorId, bool> bySector_;
    std::map<Face, bool> byFace_;
};

} // namespace

std::vector<VertexId> verticesOf(const SectorLevel& level, const Selection& selection) {
    if (selection.kind() == Element::Vertex)
        return selection.ids<Vertex>();
    std::vector<VertexId> vertices;
    for (const LineId line : linesOf(level, selection))
        vertices.insert(vertices.end(), {level.lines()[line].from, level.lines()[line].to});
    sortUnique(vertices);
    return vertices;
}

std::vector<HalfEdge> edgesOf(const SectorLevel& level, const Selection& selection, SectorId sector) {
    std::vector<HalfEdge> edges;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (!selection.leavesOut(sector, edge))
            edges.push_back(edge);
    return edges;
}

bool covers(const SectorLevel& level, const Selection& selection, Point place) {
    const std::optional<Edge> seen = edgeHolding(level, place);
    const SectorId sector = seen ? SelfReferences(level).sectorFaced(seen->id) : SectorId{};
    return seen && sector && selection.includes(sector) && !selection.leavesOut(sector, seen->id);
}

std::vector<LineId> linesOf(const SectorLevel& level, const Selection& selection) {
    std::vector<LineId> lines = selection.ids<Linedef>();
    if (selection.kind() == Element::Sector && selection.leftOut().empty()) {
        // A self-referencing sector's lines do not name the room around them, but are a part of it.
        for (const HalfEdge edge : SelfReferences(level).edgesFacing(selection.ids<Sector>()))
            lines.push_back(edge.line);
    } else {
        for (const SectorId sector : selection.ids<Sector>())
            for (const HalfEdge edge : edgesOf(level, selection, sector))
                lines.push_back(edge.line);
    }
    for (const VertexId vertex : selection.ids<Vertex>())
        for (const LineId line : level.linesAt(vertex))
            if (selection.includes(std::vector{level.lines()[line].from, level.lines()[line].to}))
                lines.push_back(line);
    sortUnique(lines);
    return lines;
}

std::vector<ThingId> thingsOf(const SectorLevel& level, const Selection& selection) {
    if (selection.kind() != Element::Sector)
        return selection.ids<Thing>();
    const Box bounds = boundsOf(level, selection);
    std::vector<ThingId> things;
    for (const auto& [id, thing] : level.things())
        if (bounds.contains(thing.at) && covers(level, selection, thing.at))
            things.push_back(id);
    return things;
}

std::vector<ThingId> thingsCarriedBy(const SectorLevel& level, const Selection& selection) {
    constexpr std::size_t kFewestCorners = 3;
    const std::vector<VertexId> vertices = verticesOf(level, selection);
    if (vertices.size() < kFewestCorners)
        return thingsOf(level, selection);
    MovingAreas areas(level, vertices);
    std::vector<ThingId> things;
    for (const auto& [id, thing] : level.things())
        if (areas.contain(thing.at))
            things.push_back(id);
    return things;
}

std::vector<Point> pointsOf(const SectorLevel& level, const Selection& selection) {
    std::vector<Point> points;
    for (const VertexId vertex : verticesOf(level, selection))
        points.push_back(level.vertices()[vertex].at);
    for (const ThingId thing : selection.ids<Thing>())
        points.push_back(level.things()[thing].at);
    return points;
}

Box boundsOf(const SectorLevel& level, const Selection& selection) {
    Box box;
    for (const Point point : pointsOf(level, selection))
        box.include(point);
    return box;
}

Selection enclosed(const SectorLevel& level, const Box& box, Element kind) {
    if (kind == Element::Thing) {
        std::vector<ThingId> things;
        for (const auto& [id, thing] : level.things())
            if (box.contains(thing.at))
                things.push_back(id);
        return things;
    }
    std::vector<VertexId> vertices;
    for (const LineId line : level.linesIn(box))
        for (const VertexId end : {level.lines()[line].from, level.lines()[line].to})
            if (box.contains(level.vertices()[end].at))
                vertices.push_back(end);
    if (kind == Element::Vertex)
        return vertices;
    const std::vector<LineId> lines = linesOf(level, vertices);
    return kind == Element::Line ? Selection(lines) : sectorsBoundedBy(level, lines);
}

} // namespace sw::operations
