#include "level/diff.h"

namespace sw {

std::vector<LineId> affectedLines(const SectorLevel& before, const Records& after) {
    std::vector<LineId> lines = after.lines.changedSince(before.lines());
    for (const VertexId vertex : after.vertices.changedSince(before.vertices()))
        if (before.vertices().contains(vertex))
            for (const LineId line : before.linesAt(vertex))
                lines.push_back(line);

    const std::vector<SideId> sides = after.sides.changedSince(before.sides());
    std::vector<SectorId> owners;
    for (const SideId id : sides)
        if (const Sidedef* side = before.sides().find(id))
            owners.push_back(side->sector);
    sortUnique(owners);
    for (const SectorId owner : owners)
        for (const HalfEdge edge : before.edgesOf(owner))
            if (std::ranges::binary_search(sides, before.lines()[edge.line].side(edge.back)))
                lines.push_back(edge.line);
    sortUnique(lines);
    return lines;
}

} // namespace sw
