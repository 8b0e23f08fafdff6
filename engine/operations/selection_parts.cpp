#include "operations/selection_parts.h"

#include "level/sort_unique.h"

namespace sw::operations {
namespace {

std::vector<SectorId> sectorsBoundedBy(const SectorLevel& level, const std::vector<LineId>& lines) {
    std::vector<SectorId> sectors;
    for (const LineId line : lines)
        sectors.insert(sectors.end(), {level.sectorOf({line, false}), level.sectorOf({line, true})});
    sortUnique(sectors);
    std::erase_if(sectors, [&](SectorId sector) {
        return !std::ranges::all_of(level.edgesOf(sector),
                                    [&](HalfEdge edge) { return std::ranges::binary_search(lines, edge.line); });
    });
    return sectors;
}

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

std::vector<LineId> linesOf(const SectorLevel& level, const Selection& selection) {
    std::vector<LineId> lines = selection.ids<Linedef>();
    for (const SectorId sector : selection.ids<Sector>())
        for (const HalfEdge edge : level.edgesOf(sector))
            lines.push_back(edge.line);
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
        if (const SectorId sector = bounds.contains(thing.at) ? level.sectorAt(thing.at) : SectorId{};
            sector && selection.includes(sector))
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
    return kind == Element::Line ? Selection(lines) : Selection(sectorsBoundedBy(level, lines));
}

} // namespace sw::operations
