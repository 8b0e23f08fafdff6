#include "operations/surfaces.h"

#include "edit/surfaces.h"

namespace sw::operations {

using scene::Facet;

Surfaces Surfaces::of(const Facet& facet) {
    return {facet.part, facet.isFlat() ? Selector(SectorId{facet.sector}) : Selector(LineId{facet.line}), facet.back};
}

Result<std::vector<Facet>> Surfaces::facetsIn(const SectorLevel& level) const {
    const Result<Selection> selection = records.selectionIn(level);
    if (!selection)
        return failure(selection);
    std::vector<Facet> facets;
    for (const SectorId sector : selection->ids<Sector>())
        facets.push_back({part, sector.value});
    for (const LineId line : selection->ids<Linedef>()) {
        const SectorId faced = level.sectorOf({line, back});
        const Facet wall{part, faced.value, line.value, back};
        if (!faced || !edit::hasFacet(level, wall))
            return refused("line {} has no such part on its {}", level.lines().numberOf(line), back ? "back" : "front");
        facets.push_back(wall);
    }
    return facets;
}

Result<SectorLevel> Shift::operator()(const SectorLevel& level) const {
    return sectors.idsIn<Sector>(level).and_then([&](const auto& ids) { return edit::shiftSectors(level, ids, by); });
}

Result<SectorLevel> PaintWalls::operator()(const SectorLevel& level) const {
    return lines.idsIn<Linedef>(level).and_then(
        [&](const auto& ids) { return edit::paintLines(level, ids, material); });
}

Result<SectorLevel> PaintSurface::operator()(const SectorLevel& level) const {
    Result<std::vector<Facet>> facets = surfaces.facetsIn(level);
    if (!facets)
        return failure(facets);
    return also.idsIn<Linedef>(level).and_then([&](const std::vector<LineId>& lines) {
        for (const LineId line : lines)
            for (const HalfEdge edge : bothSidesOf(line))
                std::ranges::copy(edit::wallsOf(level, edge), std::back_inserter(*facets));
        return edit::paintFacets(level, *facets, material);
    });
}

Result<SectorLevel> FloodSurface::operator()(const SectorLevel& level) const {
    return surfaces.facetsIn(level).and_then([&](const std::vector<Facet>& starts) {
        std::vector<Facet> flooded;
        for (const Facet& start : starts)
            if (std::ranges::find(flooded, start) == flooded.end())
                std::ranges::copy(edit::floodFrom(level, start), std::back_inserter(flooded));
        return edit::paintFacets(level, flooded, material);
    });
}

Result<SectorLevel> Align::operator()(const SectorLevel& level, const Context& context) const {
    if (walls.isFlat())
        return refused("only walls have offsets");
    // A level of built-in materials alone needs no IWAD, so whether one is at hand must make no difference.
    const bool usesPictures =
        !edit::texturesOn(level, Surface::Wall).empty() || !edit::texturesOn(level, Surface::Flat).empty();
    const Result<const Resources*> resources = usesPictures ? context.resources() : nullptr;
    if (!resources)
        return failure(resources);
    return walls.facetsIn(level).and_then([&](const std::vector<Facet>& starts) {
        Result<SectorLevel> result = level;
        for (const Facet& start : starts)
            if (result)
                result = edit::alignWalls(*result, start, axes, *resources);
        return result;
    });
}

Result<SectorLevel> NudgeTexture::operator()(const SectorLevel& level) const {
    return sides.edgesIn(level).and_then([&](const auto& edges) { return edit::nudgeOffsets(level, edges, x, y); });
}

} // namespace sw::operations
