#include "level/self_references.h"

#include "level/sort_unique.h"

#include <set>

namespace sw {
namespace {

/// Of a cycle's sides, the sector that has most of its length.
SectorId mostNamed(const SectorLevel& level, std::span<const Edge> cycle) {
    std::map<SectorId, double> lengths;
    for (const Edge& edge : cycle)
        lengths[level.sectorOf(edge.id)] += edge.segment.length();
    return std::ranges::max_element(lengths, {}, &decltype(lengths)::value_type::second)->first;
}

bool isLevelCrossing(const SectorLevel& level, HalfEdge edge) {
    const Sector* own = level.sectors().find(level.sectorOf(edge));
    const Sector* other = level.sectors().find(level.sectorOf(edge.twin()));
    return own && other && own->floor == other->floor && own->ceiling == other->ceiling;
}

} // namespace

bool SelfReferences::isOneSectorLine(LineId line) const {
    const Linedef& record = level_.lines()[line];
    return record.front && record.back && level_.sides()[record.front].sector == level_.sides()[record.back].sector &&
           level_.segment(line).from != level_.segment(line).to;
}

SectorId SelfReferences::ownerBeside(HalfEdge edge) const {
    std::vector<Edge> walked;
    std::size_t cycleStart = 0;
    std::optional<SectorId> owner;
    for (Edge at{edge, level_.segment(edge)}; !owner;) {
        if (!isOneSectorLine(at.id.line)) {
            owner = level_.sectorOf(at.id);
            break;
        }
        if (const auto known = owners_.find(at.id); known != owners_.end()) {
            owner = known->second;
            break;
        }
        walked.push_back(at);
        at = edgeAfter(level_.index(), at);
        if (at.id != walked[cycleStart].id)
            continue;
        // The whole cycle is of such lines. An outline says what is within it, and an island is in what lies west.
        const std::span<const Edge> cycle = std::span(walked).subspan(std::exchange(cycleStart, walked.size()));
        Wide doubleArea = 0;
        for (const Edge& part : cycle)
            doubleArea -= cross(part.segment.from, part.segment.to);
        const Point westernmost = std::ranges::min(cycle, {}, &Edge::segment).segment.from;
        if (doubleArea > 0)
            owner = mostNamed(level_, cycle);
        else if (const std::optional<Edge> seen = edgeWestOf(level_.index(), Probe::westOf(westernmost)))
            at = *seen;
        else
            owner = SectorId{};
    }
    for (const Edge& part : walked)
        owners_[part.id] = *owner;
    return *owner;
}

bool SelfReferences::namesWhatIsBehind(HalfEdge edge) const {
    if (!isOneSectorLine(edge.line))
        return false;
    const SectorId named = level_.sectorOf(edge);
    return ownerBeside(edge) != named && ownerBeside(edge.twin()) == named;
}

bool SelfReferences::looksDisguised(HalfEdge edge) const {
    return namesWhatIsBehind(edge) && ownerBeside(edge);
}

/// Another such line that meets this one, or that borders the same level floor, which strokes may have divided.
bool SelfReferences::hasCompanion(HalfEdge edge) const {
    const auto isCompanion = [&](const Edge& other) {
        return other.id.line != edge.line && (looksDisguised(other.id) || looksDisguised(other.id.twin()));
    };
    const Edge inner{edge.twin(), level_.segment(edge.twin())};
    for (const Point end : {inner.segment.from, inner.segment.to})
        if (std::ranges::any_of(fanAt(level_.index(), end), isCompanion))
            return true;
    std::set<HalfEdge> seen;
    std::vector<Edge> pending{inner};
    while (!pending.empty()) {
        const Edge at = pending.back();
        pending.pop_back();
        if (!seen.insert(at.id).second)
            continue;
        if (isCompanion(at))
            return true;
        if (at.id.line != edge.line && isLevelCrossing(level_, at.id))
            pending.push_back(at.twin());
        pending.push_back(edgeAfter(level_.index(), at));
    }
    return false;
}

bool SelfReferences::isDisguised(HalfEdge edge) const {
    return looksDisguised(edge) && hasCompanion(edge);
}

SectorId SelfReferences::sectorFaced(HalfEdge edge) const {
    return isDisguised(edge) ? ownerBeside(edge) : level_.sectorOf(edge);
}

std::vector<HalfEdge> SelfReferences::edgesFacing(std::span<const SectorId> sectors) const {
    std::vector<HalfEdge> edges;
    Box bounds;
    for (const SectorId sector : sectors) {
        for (const HalfEdge edge : level_.edgesOf(sector)) {
            bounds.include(level_.segment(edge).box());
            if (!isDisguised(edge))
                edges.push_back(edge);
        }
    }
    std::vector<SectorId> wanted(sectors.begin(), sectors.end());
    sortUnique(wanted);
    level_.index().overlapping(bounds, [&](const SegmentIndex::Entry& line) {
        for (const HalfEdge edge : bothSidesOf({line.key}))
            if (isDisguised(edge) && std::ranges::binary_search(wanted, ownerBeside(edge)))
                edges.push_back(edge);
    });
    sortUnique(edges);
    return edges;
}

std::optional<Edge> edgeHolding(const SectorLevel& level, Point place) {
    const std::optional<Edge> seen = edgeWestOf(level.index(), Probe::at(place));
    if (seen && level.sectorOf(seen->id))
        return seen;
    for (const LineId line : level.linesIn(Box::around(place))) {
        const Segment segment = level.segment(line);
        if (segment.from == segment.to || sideOf(segment, place) != 0)
            continue;
        for (const HalfEdge edge : bothSidesOf(line))
            if (level.sectorOf(edge))
                return Edge{edge, level.segment(edge)};
    }
    return seen;
}

} // namespace sw
