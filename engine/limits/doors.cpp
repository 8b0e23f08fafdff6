#include "limits/doors.h"

namespace sw::limits {
namespace {

std::optional<int> lowestCeilingBeside(const SectorLevel& level, SectorId sector) {
    std::optional<int> lowest;
    for (const HalfEdge edge : level.edgesOf(sector))
        if (const Sector* beside = level.sectors().find(level.sectorOf(edge.twin())))
            lowest = std::min<int>(lowest.value_or(beside->ceiling), beside->ceiling);
    return lowest;
}

} // namespace

std::vector<SectorId> sectorsMovedBy(const SectorLevel& level, const Links& links, LineId line) {
    const rules::Action action = actionOf(level, level.lines()[line]);
    if (!action.movesSectors())
        return {};
    if (action.aim == rules::Aim::Sectors)
        return links.tagged({TagRef::Kind::Sector, action.tag}).sectors;
    const SectorId behind = level.sectorOf({line, true});
    if (action.aim == rules::Aim::Behind && behind)
        return {behind};
    return {};
}

std::map<SectorId, int> openCeilings(const SectorLevel& level) {
    const Links links(level);
    std::map<SectorId, int> ceilings;
    for (const auto& [id, line] : level.lines()) {
        if (line.special == 0 || !actionOf(level, line).opensDoor())
            continue;
        for (const SectorId door : sectorsMovedBy(level, links, id)) {
            if (ceilings.contains(door))
                continue;
            const std::optional<int> lowest = lowestCeilingBeside(level, door);
            if (lowest && *lowest - rules::kDoorLip > level.sectors()[door].ceiling)
                ceilings[door] = *lowest - rules::kDoorLip;
        }
    }
    return ceilings;
}

} // namespace sw::limits
