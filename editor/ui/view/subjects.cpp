#include "ui/view/subjects.h"

#include "edit/planes.h"
#include "level/sort_unique.h"

namespace sw::ui {
namespace {

std::vector<scene::Facet> samePartOfSelection(const editor::Document& document, const scene::Facet& pointed) {
    const SectorLevel& level = document.sectors();
    std::vector<scene::Facet> facets;
    for (const SectorId sector : document.selection().ids<Sector>())
        facets.push_back({pointed.part, sector.value});
    for (const LineId line : document.selection().ids<Linedef>()) {
        for (const HalfEdge edge : bothSidesOf(line)) {
            const scene::Facet wall{pointed.part, level.sectorOf(edge).value, line.value, edge.back};
            if (level.sectorOf(edge) && edit::hasFacet(level, wall) && edit::spanOf(level, wall).height() > 0)
                facets.push_back(wall);
        }
    }
    return facets;
}

std::string sectorsLabel(const SectorLevel& level, std::string_view verb, const std::vector<SectorId>& sectors) {
    if (sectors.size() == 1)
        return fmt::format("{} of sector {}", verb, level.sectors().numberOf(sectors.front()));
    return fmt::format("{} of {} sectors", verb, sectors.size());
}

} // namespace

editor::Selection recordOf(const Aim& aim) {
    if (!aim.facet)
        return aim.thing;
    if (aim.facet->isFlat())
        return SectorId{aim.facet->sector};
    return LineId{aim.facet->line};
}

std::vector<scene::Facet> withSelected(const editor::Document& document, const scene::Facet& pointed) {
    std::vector<scene::Facet> facets = document.surfaces();
    if (facets.empty() && document.selection().includes(recordOf({pointed})))
        facets = samePartOfSelection(document, pointed);
    const auto found = std::ranges::find(facets, pointed);
    if (found == facets.end())
        return {pointed};
    std::iter_swap(facets.begin(), found);
    return facets;
}

std::vector<scene::Facet> withSelectedOfItsKind(const editor::Document& document, const scene::Facet& pointed) {
    std::vector<scene::Facet> facets = withSelected(document, pointed);
    std::erase_if(facets, [&](const scene::Facet& facet) { return facet.isFlat() != pointed.isFlat(); });
    return facets;
}

editor::Selection withSelected(const editor::Document& document, ThingId pointed) {
    return document.selection().includes(pointed) ? document.selection() : editor::Selection(pointed);
}

std::optional<operations::Operation> raising(const editor::Document& document, const scene::Facet& pointed, int rise) {
    const SectorLevel& level = document.sectors();
    const std::optional<scene::Facet> plane = edit::planeOf(level, pointed);
    if (!plane)
        return std::nullopt;
    std::vector<scene::Facet> facets = withSelected(document, pointed);
    if (facets.size() == 1)
        facets = withSelected(document, *plane);
    std::vector<SectorId> sectors;
    for (const scene::Facet& facet : facets)
        if (const std::optional<scene::Facet> moved = edit::planeOf(level, facet))
            sectors.push_back({moved->sector});
    sortUnique(sectors);
    return operations::Operation(
        operations::Raise{operations::Surfaces::of(facets), rise},
        sectorsLabel(level, plane->part == scene::Part::Floor ? "Move floor" : "Move ceiling", sectors));
}

operations::Operation lighting(const editor::Document& document, const scene::Facet& pointed, int change) {
    std::vector<SectorId> sectors;
    for (const scene::Facet& facet : withSelected(document, pointed))
        sectors.push_back({facet.sector});
    if (document.surfaces().empty() && document.selection().includes(SectorId{pointed.sector}))
        sectors = document.selection().ids<Sector>();
    sortUnique(sectors);
    return {operations::Shift{sectors, {.light = change}}, sectorsLabel(document.sectors(), "Change light", sectors)};
}

} // namespace sw::ui
