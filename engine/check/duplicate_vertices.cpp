#include "check/checks.h"
#include "edit/move.h"
#include "level/sort_unique.h"

#include <map>

namespace sw::check {

void checkDuplicateVertices(const SectorLevel& level, Problems& problems) {
    std::vector<bool> isUsed(level.vertices().idLimit());
    for (const auto& [id, line] : level.lines())
        isUsed[line.from.value] = isUsed[line.to.value] = true;
    std::vector<std::pair<Point, VertexId>> used;
    for (const auto& [id, vertex] : level.vertices())
        if (isUsed[id.value])
            used.emplace_back(vertex.at, id);
    std::ranges::sort(used);
    std::map<Point, std::vector<VertexId>> heaps;
    for (std::size_t index = 1; index < used.size(); ++index)
        if (const auto [at, id] = used[index]; at == used[index - 1].first)
            heaps.try_emplace(at, 1, used[index - 1].second).first->second.push_back(id);

    for (const auto& [at, vertices] : heaps) {
        const auto weld = [ends = vertices](const SectorLevel& now) {
            std::vector<LineId> lines;
            for (const VertexId vertex : ends)
                std::ranges::copy(now.linesAt(vertex), std::back_inserter(lines));
            sortUnique(lines);
            return edit::relay(now, lines);
        };
        problems.push_back({Severity::Warning, "duplicate-vertices",
                            fmt::format("{} vertices lie on each other at {}", vertices.size(), sw::describe(at)),
                            Box::around(at), vertices, Fix{"Merge vertices", weld}});
    }
}

} // namespace sw::check
