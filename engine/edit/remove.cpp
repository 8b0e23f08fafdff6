#include "edit/remove.h"

#include "edit/move.h"
#include "edit/rewrite.h"
#include "edit/topology.h"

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

Result<SectorLevel> collapseVertices(const SectorLevel& level, std::set<VertexId> doomed) {
    std::erase_if(doomed, [&](VertexId vertex) { return !level.vertices().contains(vertex); });
    const auto isDoomed = [&](LineId, VertexId vertex) { return doomed.contains(vertex); };
    std::vector<VertexId> anchors;
    for (const VertexId vertex : doomed)
        for (const LineId line : level.linesAt(vertex))
            if (!doomed.contains(otherEnd(level, line, vertex)))
                anchors.push_back(otherEnd(level, line, vertex));
    std::map<VertexId, Point> targets;
    spread(level, anchors, targets, isDoomed);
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

} // namespace

Result<SectorLevel> deleteVertices(const SectorLevel& level, std::span<const VertexId> vertices) {
    std::vector<LineId> branches;
    for (const VertexId vertex : vertices)
        if (const std::vector<LineId> lines = level.linesAt(vertex); lines.size() != 2)
            branches.insert(branches.end(), lines.begin(), lines.end());
    return deletePortals(level, branches).and_then([&](const SectorLevel& pruned) {
        return collapseVertices(pruned, {vertices.begin(), vertices.end()});
    });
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
    for (const SectorId sector : sectors)
        for (const HalfEdge edge : level.edgesOf(sector))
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
            for (const HalfEdge edge : result->edgesOf(sector))
                if (const SectorId other = result->sectorOf(edge.twin()); other && !waiting.contains(other))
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
