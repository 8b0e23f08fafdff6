#include "check/checks.h"

namespace sw::check {
namespace {

Records withoutUnused(const SectorLevel& level) {
    Records records = level.records();
    std::vector<bool> used(level.vertices().idLimit());
    for (const auto& [id, line] : level.lines())
        used[line.from.value] = used[line.to.value] = true;
    for (const auto& entry : level.vertices())
        if (!used[entry.first.value])
            records.vertices.erase(entry.first);
    for (const auto& entry : level.sides())
        if (level.usesOf(entry.first) == 0)
            records.sides.erase(entry.first);
    for (const auto& entry : level.sectors())
        if (level.edgesOf(entry.first).empty())
            records.sectors.erase(entry.first);
    return records;
}

} // namespace

void checkUnusedRecords(const SectorLevel& level, Problems& problems) {
    const Records kept = withoutUnused(level);
    std::string counts;
    const auto count = [&](std::size_t number, const char* one, const char* many) {
        if (number > 0)
            counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", number, number == 1 ? one : many);
    };
    const std::vector<VertexId> vertices = kept.vertices.changedSince(level.vertices());
    count(vertices.size(), "vertex", "vertices");
    count(level.sides().size() - kept.sides.size(), "sidedef", "sidedefs");
    count(level.sectors().size() - kept.sectors.size(), "sector", "sectors");
    if (counts.empty())
        return;
    Box area;
    for (const VertexId vertex : vertices)
        area.include(level.vertices()[vertex].at);
    problems.push_back({Severity::Warning, "unused-records", "no line uses " + counts, area, vertices,
                        Fix{"Remove unused", [kept](const SectorLevel& now) { return now.with(kept); }}});
}

} // namespace sw::check
