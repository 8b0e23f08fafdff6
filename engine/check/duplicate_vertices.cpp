#include "check/checks.h"
#include "edit/move.h"
#include "level/sort_unique.h"

#include <map>

namespace sw::check {

void checkDuplicateVertices(const SectorLevel& level, Problems& problems) {
    std::map<Point, std::vector<VertexId>> used;
    for (const auto& [id, line] : level.lines())
        for (const VertexId vertex : {line.from, line.to})
            used[level.vertices()[vertex].at].push_back(vertex);
    for (auto& [at, vertices] : used) {
        sortUnique(vertices);
        if (vertices.size() == 1)
            continue;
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
