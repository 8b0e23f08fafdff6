#include "support/defects.h"

#include "level/error.h"

#include <map>
#include <set>

namespace sw::test {
namespace {

using Report = std::vector<std::string>;

std::string place(const Segment& segment) {
    return describe(segment.sorted().from) + describe(segment.sorted().to);
}

void judgeRecords(const SectorLevel& level, Report& report) {
    std::set<VertexId> vertices;
    std::set<SideId> sides;
    std::set<SectorId> sectors;
    for (const auto& [id, line] : level.lines()) {
        const Segment segment = level.segment(id);
        if (segment.from == segment.to)
            report.push_back("zero length " + place(segment));
        if (!line.front)
            report.push_back("no front " + place(segment));
        if (((line.flags & doom::kTwoSided) != 0) != static_cast<bool>(line.back))
            report.push_back("two-sided flag " + place(segment));
        if (line.front && !line.back && !level.sides()[line.front].middle)
            report.push_back("bare wall " + place(segment));
        vertices.insert({line.from, line.to});
        sides.insert({line.front, line.back});
        sectors.insert({level.sectorOf({id, false}), level.sectorOf({id, true})});
    }
    std::set<Point> places;
    for (const auto& [id, vertex] : level.vertices()) {
        if (!vertices.contains(id))
            report.push_back("unused vertex " + describe(vertex.at));
        else if (!places.insert(vertex.at).second)
            report.push_back("duplicate vertex " + describe(vertex.at));
    }
    for (const auto& entry : level.sides())
        if (!sides.contains(entry.first))
            report.emplace_back("unused sidedef");
    for (const auto& entry : level.sectors())
        if (!sectors.contains(entry.first))
            report.emplace_back("unused sector");
}

void judgeCollisions(const SectorLevel& level, Report& report) {
    std::vector<Segment> segments;
    for (const auto& entry : level.lines())
        segments.push_back(level.segment(entry.first).sorted());
    std::ranges::sort(segments);
    for (auto a = segments.begin(); a != segments.end(); ++a)
        for (auto b = a + 1; b != segments.end() && b->from.x <= a->to.x; ++b)
            if (a->box().overlaps(b->box()) && collides(*a, *b))
                report.push_back("collision " + place(*a) + place(*b));
}

/// Neighbouring lines must agree on the wedge between them, and a vertex with nothing to its west on what the
/// next line further west shows it.
void judgeFaces(const SectorLevel& level, Report& report) {
    std::map<Point, std::vector<HalfEdge>> fans;
    for (const auto& entry : level.lines())
        for (const HalfEdge edge : bothSidesOf(entry.first))
            if (level.segment(edge).from != level.segment(edge).to)
                fans[level.segment(edge).from].push_back(edge);
    for (auto& [corner, fan] : fans) {
        const auto angle = [&](HalfEdge edge) {
            return std::atan2(level.segment(edge).direction().y, level.segment(edge).direction().x);
        };
        std::ranges::sort(fan, {}, angle);
        for (std::size_t at = 0; at < fan.size(); ++at)
            if (level.sectorOf(fan[at].twin()) != level.sectorOf(fan[(at + 1) % fan.size()]))
                report.push_back("mixed wedge " + describe(corner));
        const bool westernmost =
            std::ranges::all_of(fan, [&](HalfEdge e) { return level.segment(e).direction() > Point{}; });
        if (westernmost && level.sectorOf(fan.front()) != level.sectorAt(Probe::westOf(corner)))
            report.push_back("mixed island " + describe(corner));
    }
}

} // namespace

std::vector<std::string> defects(const SectorLevel& level) {
    Report report;
    judgeRecords(level, report);
    judgeCollisions(level, report);
    judgeFaces(level, report);
    std::ranges::sort(report);
    return report;
}

std::vector<std::string> shapeOf(const SectorLevel& level, Point origin) {
    const auto heights = [&](HalfEdge edge) {
        const Sector* sector = level.sectors().find(level.sectorOf(edge));
        return sector ? fmt::format(" {}..{}", sector->floor, sector->ceiling) : " void";
    };
    Report shape;
    for (const auto& entry : level.lines()) {
        const Segment segment = level.segment(entry.first);
        const HalfEdge edge{entry.first, segment != segment.sorted()};
        shape.push_back(place({segment.from - origin, segment.to - origin}) + heights(edge) + heights(edge.twin()));
    }
    std::ranges::sort(shape);
    return shape;
}

} // namespace sw::test
