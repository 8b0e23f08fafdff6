#include "operations/sector_parts.h"

#include "edit/rewrite.h"
#include "edit/topology.h"
#include "operations/selection_parts.h"

namespace sw::operations {

Result<SectorLevel> withPartsApart(const SectorLevel& level, const Selection& selection,
                                   const SelectionChange& change) {
    if (selection.leftOut().empty())
        return change(level, selection);
    edit::Rewrite rewrite(level);
    rewrite.keepsIdleLines = true;
    std::vector<SectorId> sectors = selection.ids<Sector>();
    std::vector<std::array<SectorId, 2>> wholesAndParts;
    for (SectorId& sector : sectors) {
        const std::vector<HalfEdge> edges = edgesOf(level, selection, sector);
        if (edges.size() == level.edgesOf(sector).size())
            continue;
        const SectorId part = rewrite.addSector(level.sectors()[sector], sector);
        for (const HalfEdge edge : edges)
            rewrite.labels[edge] = part;
        wholesAndParts.push_back({sector, part});
        sector = part;
    }
    Result<SectorLevel> result =
        edit::apply(edit::Arrangement(level, {}), std::move(rewrite)).and_then([&](const SectorLevel& apart) {
            return change(apart, sectors);
        });
    for (const std::array<SectorId, 2>& pair : wholesAndParts)
        if (result && result->sectors().contains(pair[0]) && result->sectors().contains(pair[1]))
            result = edit::joinSectors(*result, pair);
    return result;
}

} // namespace sw::operations
