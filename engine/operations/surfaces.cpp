#include "operations/surfaces.h"

#include "edit/field_edits.h"
#include "edit/planes.h"
#include "edit/surfaces.h"
#include "level/art/built_in_pictures.h"
#include "level/assets.h"

namespace sw::operations {

using scene::Facet;

Surfaces Surfaces::of(const Facet& facet) {
    return {facet.part, facet.isFlat() ? Selector(SectorId{facet.sector}) : Selector(LineId{facet.line}), facet.back};
}

Surfaces Surfaces::of(std::span<const Facet> facets) {
    Surfaces surfaces = of(facets.front());
    surfaces.others.assign(facets.begin() + 1, facets.end());
    return surfaces;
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
    for (const Facet& other : others) {
        if (!edit::hasFacet(level, other))
            return refused("a selected surface is no longer there");
        facets.push_back(other);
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

Result<SectorLevel> SlideTexture::operator()(const SectorLevel& level) const {
    return surfaces.facetsIn(level).and_then([&](const std::vector<Facet>& facets) {
        std::vector<edit::PlacedFacet> placed;
        for (const Facet& facet : facets) {
            edit::TexturePlacement placement = edit::placementOf(level, facet);
            placement.x += x;
            placement.y += y;
            placed.push_back({facet, placement});
        }
        return edit::placeTextures(level, placed);
    });
}

Result<SectorLevel> PlaceTexture::operator()(const SectorLevel& level) const {
    if (placement.scaleX == 0 || placement.scaleY == 0)
        return refused("a scale cannot be 0");
    return surfaces.facetsIn(level).and_then([&](const std::vector<Facet>& facets) {
        std::vector<edit::PlacedFacet> placed;
        placed.reserve(facets.size());
        for (const Facet& facet : facets)
            placed.push_back({facet, placement});
        return edit::placeTextures(level, placed);
    });
}

Result<SectorLevel> FitTexture::operator()(const SectorLevel& level, const Context& context) const {
    const Result<const Resources*> resources =
        usesTextures(level) ? context.resources() : art::builtInAssets()->resources();
    if (!resources)
        return failure(resources);
    if (!*resources)
        return refused("the sizes of textures come from an IWAD, and there is none");
    return surfaces.facetsIn(level).and_then(
        [&](const std::vector<Facet>& facets) { return edit::fitTextures(level, facets, axes, **resources); });
}

Result<SectorLevel> Peg::operator()(const SectorLevel& level) const {
    Result<std::vector<Facet>> facets = walls.facetsIn(level);
    if (!facets)
        return failure(facets);
    std::erase_if(*facets, [](const Facet& facet) { return facet.isFlat(); });
    if (facets->empty())
        return refused("only walls are pegged");
    return edit::setUnpegged(level, *facets, unpegged.value_or(!edit::isUnpegged(level, facets->front())));
}

Result<SectorLevel> Raise::operator()(const SectorLevel& level) const {
    return surfaces.facetsIn(level).and_then(
        [&](const std::vector<Facet>& facets) { return edit::raisePlanes(level, facets, by); });
}

Result<SectorLevel> ToNeighbour::operator()(const SectorLevel& level) const {
    return surfaces.facetsIn(level).and_then(
        [&](const std::vector<Facet>& facets) { return edit::planesToNeighbour(level, facets, up); });
}

Result<SectorLevel> ShiftThings::operator()(const SectorLevel& level) const {
    const Result<std::vector<ThingId>> ids = things.idsIn<Thing>(level);
    if (!ids)
        return failure(ids);
    const auto adding = [&](std::string_view key, int amount) {
        return [&ids, key, amount](const SectorLevel& from) -> Result<SectorLevel> {
            if (amount == 0)
                return from;
            return fieldOf(from, profile::RecordKind::Thing, key).and_then([&](const profile::Field* field) {
                return edit::changeField<ThingId>(from, *ids, *field, [amount](const FieldValue& old) {
                    return FieldValue(std::get<double>(old) + amount);
                });
            });
        };
    };
    return adding("angle", angle)(level).and_then(adding("height", height));
}

} // namespace sw::operations
