#include "edit/remove.h"

#include "edit/move.h"
#include "edit/rewrite.h"
#include "edit/topology.h"
#include "level/diff.h"

#include <tuple>

namespace sw::edit {
namespace {

bool isPortal(const SectorLevel& level, LineId line) {
    return level.lines()[line].front && level.lines()[line].back;
}

VertexId otherEnd(const SectorLevel& level, LineId line, VertexId vertex) {
    return level.lines()[line].from == vertex ? level.lines()[line].to : level.lines()[line].from;
}

/// Moves each vertex to where the nearest of `seeds` is, as counted in the lines that `follows` accepts.
template <class Follows>
void spread(const SectorLevel& level, std::vector<VertexId> seeds, std::map<VertexId, Point>& targets,
            Follows follows) {
    for (const VertexId seed : seeds)
        targets.try_emplace(seed, level.vertices()[seed].at);
    for (std::size_t next = 0; next < seeds.size(); ++next) {
        const VertexId vertex = seeds[next];
        for (const LineId line : level.linesAt(vertex))
            if (const VertexId other = otherEnd(level, line, vertex); follows(line, other))
                if (targets.try_emplace(other, targets.at(vertex)).second)
                    seeds.push_back(other);
    }
}

/// The line that is missed least if it shrinks to nothing comes first. A wall goes before a two-sided line, so that
/// the way between two sectors stays open.
auto worthOf(const SectorLevel& level, LineId line) {
    return std::tuple(Wall::of(level, line).acts(), isPortal(level, line), level.segment(line).length());
}

/// Each vertex slides along one of its lines to the nearest vertex that stays, and takes its other lines with it.
Result<SectorLevel> collapseVertices(const SectorLevel& level, std::set<VertexId> doomed) {
    std::erase_if(doomed, [&](VertexId vertex) { return !level.vertices().contains(vertex); });
    const auto isDoomed = [&](LineId, VertexId vertex) { return doomed.contains(vertex); };
    std::map<VertexId, Point> targets;
    std::vector<VertexId> outermost;
    for (const VertexId vertex : doomed) {
        std::vector<LineId> ways = level.linesAt(vertex);
        std::erase_if(ways, [&](LineId line) { return doomed.contains(otherEnd(level, line, vertex)); });
        if (ways.empty())
            continue;
        const LineId way = std::ranges::min(ways, {}, [&](LineId line) { return worthOf(level, line); });
        targets[vertex] = level.vertices()[otherEnd(level, way, vertex)].at;
        outermost.push_back(vertex);
    }
    spread(level, outermost, targets, isDoomed);
    for (const VertexId vertex : doomed)
        if (!targets.contains(vertex))
            spread(level, {vertex}, targets, isDoomed);
    return moveVertices(level, targets);
}

Result<SectorLevel> deletePortals(const SectorLevel& level, std::span<const LineId> lines) {
    const Arrangement arrangement(level, {});
    Ancestry ancestry(arrangement);
    Rewrite rewrite(level);
    std::vector<std::pair<Face, Face>> pairs;
    for (const LineId line : lines) {
        if (!isPortal(level, line))
            continue;
        rewrite.dropped.insert(line);
        if (const Edge edge{{line}, level.segment(line)}; edge.segment.from != edge.segment.to)
            pairs.emplace_back(ancestry.faces().faceOf(edge), ancestry.faces().faceOf(edge.twin()));
    }
    std::map<Face, SectorId> changes;
    for (const std::vector<Face>& family : families(pairs)) {
        const Face heir = largest(family);
        for (const Face face : family)
            if (face != heir)
                changes[face] = ancestry.ancestorOf(heir);
    }
    rewrite.labels = ancestry.labels(changes);
    return apply(arrangement, std::move(rewrite));
}

/// Whether every line that differs has its ends in the boxes that the lines at these vertices span.
bool changesOnlyAround(const SectorLevel& before, const SectorLevel& after, std::span<const VertexId> vertices) {
    SegmentIndex boxes; // Each as its diagonal.
    for (const VertexId vertex : vertices) {
        Box box = Box::around(before.vertices()[vertex].at);
        for (const LineId line : before.linesAt(vertex))
            box.include(before.segment(line).box());
        boxes.insert({{box.low, box.high}, vertex.value});
    }
    const auto isNear = [&](Point p) {
        bool found = false;
        boxes.search([&](const Box& box) { return !found && box.contains(p); },
                     [&](const SegmentIndex::Entry&) { found = true; });
        return found;
    };
    return std::ranges::all_of(affectedLines(before, after.records()), [&](LineId line) {
        return isNear(before.segment(line).from) && isNear(before.segment(line).to);
    });
}

} // namespace

Result<SectorLevel> deleteVertices(const SectorLevel& level, std::span<const VertexId> vertices) {
    std::vector<LineId> branches;
    for (const VertexId vertex : vertices)
        if (const std::vector<LineId> lines = level.linesAt(vertex); lines.size() != 2)
            branches.insert(branches.end(), lines.begin(), lines.end());
    const Result<SectorLevel> pruned = deletePortals(level, branches);
    const bool staysLocal = pruned && changesOnlyAround(level, *pruned, vertices);
    return collapseVertices(staysLocal ? *pruned : level, {vertices.begin(), vertices.end()});
}

Result<SectorLevel> deleteLines(const SectorLevel& level, std::span<const LineId> lines) {
    return deletePortals(level, lines).and_then([&](const SectorLevel& opened) {
        const std::set<LineId> doomed(lines.begin(), lines.end());
        std::map<VertexId, Point> targets;
        for (const LineId line : doomed)
            if (opened.lines().contains(line) && !targets.contains(opened.lines()[line].from))
                spread(opened, {opened.lines()[line].from}, targets,
                       [&](LineId next, VertexId) { return doomed.contains(next); });
        return moveVertices(opened, targets);
    });
}

Result<SectorLevel> deleteSectors(const SectorLevel& level, std::span<const SectorId> sectors) {
    Rewrite rewrite(level);
    for (const HalfEdge edge : SelfReferences(level).edgesFacing(sectors))
        rewrite.labels[edge] = {};
    return apply(Arrangement(level, {}), std::move(rewrite));
}

Result<SectorLevel> dissolveSectors(const SectorLevel& level, std::span<const SectorId> sectors) {
    Result<SectorLevel> result = level;
    std::set<SectorId> waiting(sectors.begin(), sectors.end());
    // Outer ones go first, and so hand the inner ones a neighbour that stays.
    while (!waiting.empty()) {
        const std::size_t before = waiting.size();
        for (const SectorId sector : std::set(waiting)) {
            std::map<SectorId, double> shared;
            const SelfReferences selfReferences(*result);
            for (const HalfEdge edge : selfReferences.edgesFacing(std::array{sector}))
                if (const SectorId other = selfReferences.sectorFaced(edge.twin()); other && !waiting.contains(other))
                    shared[other] += result->segment(edge).length();
            if (shared.empty())
                continue;
            const SectorId heir = std::ranges::max_element(shared, {}, &decltype(shared)::value_type::second)->first;
            result = mergeSectors(*result, std::array{heir, sector});
            if (!result)
                return result;
            waiting.erase(sector);
        }
        if (waiting.size() == before)
            return refused("sector {} has no neighbour to dissolve into; delete it instead", waiting.begin()->value);
    }
    return result;
}

Result<SectorLevel> dissolveVertices(const SectorLevel& level, std::span<const VertexId> vertices) {
    std::set<VertexId> needless;
    for (const VertexId vertex : vertices) {
        const std::vector<LineId> lines =
            level.vertices().contains(vertex) ? level.linesAt(vertex) : std::vector<LineId>();
        const auto far = [&](LineId line) { return level.vertices()[otherEnd(level, line, vertex)].at; };
        if (lines.size() == 2 && entersPixel({far(lines[0]), far(lines[1])}, level.vertices()[vertex].at))
            needless.insert(vertex);
    }
    return collapseVertices(level, std::move(needless));
}

Result<SectorLevel> dissolveLines(const SectorLevel& level, std::span<const LineId> lines) {
    std::vector<VertexId> ends;
    for (const LineId line : lines)
        if (isPortal(level, line))
            ends.insert(ends.end(), {level.lines()[line].from, level.lines()[line].to});
    if (ends.empty())
        return refused("only a line between two sectors can be dissolved");
    return deletePortals(level, lines).and_then([&](const SectorLevel& opened) {
        return dissolveVertices(opened, ends);
    });
}

SectorLevel deleteThings(const SectorLevel& level, std::span<const ThingId> things) {
    Records records = level.records();
    for (const ThingId thing : things)
        records.things.erase(thing);
    return level.with(std::move(records));
}

} // namespace sw::edit
