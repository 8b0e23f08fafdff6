#include "edit/topology.h"

#include "edit/neighbours.h"

namespace sw::edit {
namespace {

Result<SectorLevel> unite(const SectorLevel& level, std::span<const SectorId> sectors, bool keepLines) {
    const std::set<SectorId> members(sectors.begin(), sectors.end());
    if (members.size() < 2)
        return refused("it takes two different sectors");
    Rewrite rewrite(level);
    rewrite.keepsIdleLines = true;
    const SelfReferences selfReferences(level);
    for (const HalfEdge edge : selfReferences.edgesFacing(sectors)) {
        rewrite.labels[edge] = sectors.front();
        const SectorId other = selfReferences.sectorFaced(edge.twin());
        if (!keepLines && other != selfReferences.sectorFaced(edge) && members.contains(other))
            rewrite.dropped.insert(edge.line);
    }
    return apply(Arrangement(level, {}), std::move(rewrite));
}

} // namespace

Result<SectorLevel> splitLine(const SectorLevel& level, LineId line, Point near) {
    const Segment segment = level.segment(line);
    const Point at = nearestOn(segment, near).rounded();
    if (at == segment.from || at == segment.to)
        return refused("the line has a vertex at {} already", describe(at));
    const Arrangement arrangement(level, {Strand{{at, at}}});
    Rewrite rewrite(level);
    rewrite.labels = Ancestry(arrangement).labels();
    return apply(arrangement, std::move(rewrite));
}

Result<SectorLevel> flipLines(const SectorLevel& level, std::span<const LineId> lines) {
    Records records = level.records();
    for (const LineId id : lines)
        if (level.lines()[id].back)
            records.lines.modify(id).flip();
    if (records == level.records())
        return refused("a one-sided wall must face its sector");
    return level.with(std::move(records));
}

Result<SectorLevel> joinSectors(const SectorLevel& level, std::span<const SectorId> sectors) {
    return unite(level, sectors, true);
}

Result<SectorLevel> mergeSectors(const SectorLevel& level, std::span<const SectorId> sectors) {
    return unite(level, sectors, false);
}

Result<SectorLevel> fillVoid(const SectorLevel& level, Point at) {
    const Arrangement arrangement(level, {});
    Ancestry ancestry(arrangement);
    const Face face = ancestry.faces().faceAt(Probe::at(at));
    if (!face || ancestry.ancestorOf(face))
        return refused("{} is not in void that walls enclose", describe(at.rounded()));
    Rewrite rewrite(level);
    rewrite.labels = ancestry.labels({{face, addSectorLikeNeighbour(face, ancestry, rewrite)}});
    return apply(arrangement, std::move(rewrite));
}

} // namespace sw::edit
