#include "level/diff.h"

#include <iterator>

namespace sw {
namespace {

/// Reading so many lines in turn costs about as much as looking up those of one record.
constexpr std::size_t kLinesForOneLookUp = 32;

template <class Record>
std::vector<Id<Record>> changedOrErased(const Table<Record>& before, const Table<Record>& after) {
    std::vector<Id<Record>> ids = after.changedSince(before);
    std::erase_if(ids, [&](Id<Record> id) { return !before.contains(id); });
    return ids;
}

template <class Record>
std::vector<bool> marked(const Table<Record>& table, const std::vector<Id<Record>>& ids) {
    std::vector<bool> marks(table.idLimit());
    for (const Id<Record> id : ids)
        marks[id.value] = true;
    return marks;
}

std::vector<LineId> scanForUsers(const SectorLevel& level, const std::vector<VertexId>& vertices,
                                 const std::vector<SideId>& sides) {
    const std::vector<bool> hasVertex = marked(level.vertices(), vertices);
    const std::vector<bool> hasSide = marked(level.sides(), sides);
    std::vector<LineId> lines;
    for (const auto& [id, line] : level.lines())
        if (hasVertex[line.from.value] || hasVertex[line.to.value] || (line.front && hasSide[line.front.value]) ||
            (line.back && hasSide[line.back.value]))
            lines.push_back(id);
    return lines;
}

std::vector<LineId> lookUpUsers(const SectorLevel& level, const std::vector<VertexId>& vertices,
                                const std::vector<SideId>& sides) {
    std::vector<LineId> lines;
    for (const VertexId vertex : vertices)
        for (const LineId line : level.linesAt(vertex))
            lines.push_back(line);
    std::vector<SectorId> owners;
    owners.reserve(sides.size());
    for (const SideId id : sides)
        owners.push_back(level.sides()[id].sector);
    sortUnique(owners);
    for (const SectorId owner : owners)
        for (const HalfEdge edge : level.edgesOf(owner))
            if (std::ranges::binary_search(sides, level.lines()[edge.line].side(edge.back)))
                lines.push_back(edge.line);
    sortUnique(lines);
    return lines;
}

} // namespace

std::vector<LineId> affectedLines(const SectorLevel& before, const Records& after) {
    const std::vector<VertexId> vertices = changedOrErased(before.vertices(), after.vertices);
    const std::vector<SideId> sides = changedOrErased(before.sides(), after.sides);
    const bool many = (vertices.size() + sides.size()) * kLinesForOneLookUp > before.lines().size();
    const std::vector<LineId> users =
        many ? scanForUsers(before, vertices, sides) : lookUpUsers(before, vertices, sides);
    std::vector<LineId> lines;
    std::ranges::set_union(after.lines.changedSince(before.lines()), users, std::back_inserter(lines));
    return lines;
}

} // namespace sw
