#include "edit/offsets.h"

#include "edit/facets.h"
#include "edit/placement.h"
#include "edit/settle.h"
#include "level/picture_choice.h"
#include "level/resources.h"

#include <cmath>
#include <set>

namespace sw::edit {
namespace {

/// A multiple of the sizes that nearly all textures have.
constexpr int kUsualRepeat = 1024;

/// One way of a texture, in what its offsets count.
struct Repeat {
    /// From 0 to below the size.
    double within(double offset) const { return offset - size * std::floor(offset / size); }
    double wholeWithin(double offset) const { return within(std::round(offset)); }

    double size = kUsualRepeat;
    double perUnit = 1;
};

/// `scale` is the picture's and the wall's together.
Repeat repeatOf(int texels, double scale, bool worldPanning) {
    if (!worldPanning)
        return {static_cast<double>(texels), scale};
    return {std::clamp<double>(std::round(texels / std::abs(scale)), 1, INT16_MAX), std::copysign(1, scale)};
}

Repeat repeatAcross(const Picture* picture, const TexturePlacement& placement) {
    if (!picture)
        return {.perUnit = placement.scaleX};
    return repeatOf(picture->width, picture->scaleX * placement.scaleX, picture->worldPanning);
}

Repeat repeatDown(const Picture* picture, const TexturePlacement& placement) {
    if (!picture)
        return {.perUnit = placement.scaleY};
    return repeatOf(picture->height, picture->scaleY * placement.scaleY, picture->worldPanning);
}

std::uint16_t peggingFlagOf(const scene::Facet& wall) {
    return wall.part == scene::Part::Upper ? doom::kUpperUnpegged : doom::kLowerUnpegged;
}

/// That at which a picture `size` units long goes into `room` the nearest whole number of times.
double fittingScale(double room, double size) {
    return std::max(1.0, std::round(room / size)) * size / room;
}

TexturePlacement fittedOnWall(const SectorLevel& level, const scene::Facet& wall, Axes axes, const Picture& picture) {
    TexturePlacement placement = placementOf(level, wall);
    const bool scales = hasOwnPlacement(level, wall);
    const bool grate = isGrate(level, wall);
    const double length = level.segment(edgeOf(wall)).length();
    const WallSpan span = spanOf(level, wall);
    if (axes.x && length > 0) {
        if (scales)
            placement.scaleX = fittingScale(length, picture.width / double{picture.scaleX});
        const Repeat across = repeatAcross(&picture, placement);
        const double shown = length * across.perUnit;
        const double repeats = std::max(1.0, std::round(shown / across.size));
        placement.x = scales ? 0 : across.wholeWithin((repeats * across.size - shown) / 2);
    }
    if (axes.y && span.height() > 0) {
        const double height = picture.height / double{picture.scaleY};
        if (scales) // A grate is drawn only once.
            placement.scaleY = grate ? height / span.height() : fittingScale(span.height(), height);
        const Repeat down = repeatDown(&picture, placement);
        const double toTop = down.perUnit * (pegOf(level, wall) - span.top);
        placement.y = grate ? 0 : down.wholeWithin(toTop);
    }
    return placement;
}

/// To the box round its sector.
TexturePlacement fittedOnFlat(const SectorLevel& level, const scene::Facet& flat, Axes axes, const Picture& picture) {
    TexturePlacement placement = placementOf(level, flat);
    const Box box = level.boundsOf(SectorId{flat.sector});
    if (axes.x && box.high.x > box.low.x) {
        placement.scaleX = fittingScale(toUnits(box.high.x - box.low.x), picture.width / double{picture.scaleX});
        placement.x = -toUnits(box.low.x);
    }
    if (axes.y && box.high.y > box.low.y) {
        placement.scaleY = fittingScale(toUnits(box.high.y - box.low.y), picture.height / double{picture.scaleY});
        placement.y = toUnits(box.high.y);
    }
    return placement;
}

} // namespace

int pegOf(const SectorLevel& level, const scene::Facet& wall) {
    const Sector& front = level.sectors()[{wall.sector}];
    const std::uint16_t flags = level.lines()[{wall.line}].flags;
    if (wall.part == scene::Part::Middle)
        return flags & doom::kLowerUnpegged ? spanOf(level, wall).bottom : spanOf(level, wall).top;
    const Sector& back = level.sectors()[level.sectorOf({{wall.line}, !wall.back})];
    if (wall.part == scene::Part::Upper)
        return flags & doom::kUpperUnpegged ? front.ceiling : back.ceiling;
    if (!(flags & doom::kLowerUnpegged))
        return back.floor;
    return front.ceilingMaterial.isSky() && back.ceilingMaterial.isSky() ? back.ceiling : front.ceiling;
}

Result<SectorLevel> nudgeOffsets(const SectorLevel& level, std::span<const HalfEdge> edges, int x, int y) {
    Records records = level.records();
    for (const HalfEdge edge : edges) {
        if (!level.sidedef(edge))
            continue;
        Sidedef side = *level.sidedef(edge);
        if (!std::in_range<std::int16_t>(side.offsetX + x) || !std::in_range<std::int16_t>(side.offsetY + y))
            return refused("offsets must be from {} to {}", INT16_MIN, INT16_MAX);
        side.offsetX = static_cast<std::int16_t>(side.offsetX + x);
        side.offsetY = static_cast<std::int16_t>(side.offsetY + y);
        putSidedef(level, records, edge, side);
    }
    return settle(level, std::move(records));
}

Result<SectorLevel> alignWalls(const SectorLevel& level, const scene::Facet& start, Axes axes,
                               const Resources* resources) {
    const Material material = materialOf(level, start);
    if (!material)
        return refused("this wall has no texture");
    const Picture* picture =
        resources ? resources->picture(material.pictureName(Surface::Wall), Surface::Wall) : nullptr;
    const TexturePlacement model = placementOf(level, start);
    const Repeat across = repeatAcross(picture, model);
    const Repeat down = repeatDown(picture, model);
    // Where a sidedef's walls share their offsets, each of them is known by its middle.
    const auto placedAs = [own = hasOwnPlacement(level, start)](scene::Facet wall) {
        wall.part = own ? wall.part : scene::Part::Middle;
        return wall;
    };

    std::vector<PlacedFacet> placed;
    // Offsets are summed unrounded, so that slanting walls do not drift.
    std::vector<std::pair<scene::Facet, double>> reached{{start, model.x}};
    std::set<scene::Facet, FacetOrder> seen{placedAs(start)};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const auto [wall, offset] = reached[index];
        const Segment here = level.segment(edgeOf(wall));
        for (const scene::Facet& next : wallsNextTo(level, wall)) {
            if (materialOf(level, next) != material || !seen.insert(placedAs(next)).second)
                continue;
            const Segment there = level.segment(edgeOf(next));
            reached.emplace_back(next,
                                 offset + across.perUnit * (there.from == here.to ? here.length() : -there.length()));
            TexturePlacement placement = placementOf(level, next);
            if (axes.x) {
                placement.x = across.wholeWithin(reached.back().second);
                placement.scaleX = model.scaleX;
            }
            if (axes.y) {
                const double drop = model.y + down.perUnit * (pegOf(level, start) - pegOf(level, next));
                // A grate does not repeat downwards.
                placement.y = isGrate(level, next) ? drop : down.wholeWithin(drop);
                placement.scaleY = model.scaleY;
            }
            placed.push_back({next, placement});
        }
    }
    return placeTextures(level, placed);
}

Result<SectorLevel> fitTextures(const SectorLevel& level, std::span<const scene::Facet> facets, Axes axes,
                                const Resources& resources) {
    std::vector<PlacedFacet> placed;
    for (const scene::Facet& facet : facets) {
        const Picture* picture = pictureOn(level, facet, resources);
        if (!picture)
            return refused("the surface has no texture whose size is known");
        if (facet.isFlat() && rotationOf(level, facet) != 0)
            return refused("a flat that is turned cannot be fitted");
        placed.push_back({facet, (facet.isFlat() ? fittedOnFlat : fittedOnWall)(level, facet, axes, *picture)});
    }
    return placeTextures(level, placed);
}

bool isUnpegged(const SectorLevel& level, const scene::Facet& wall) {
    return (level.lines()[{wall.line}].flags & peggingFlagOf(wall)) != 0;
}

SectorLevel setUnpegged(const SectorLevel& level, std::span<const scene::Facet> walls, bool unpegged) {
    Records records = level.records();
    for (const scene::Facet& wall : walls) {
        std::uint16_t& flags = records.lines.modify({wall.line}).flags;
        flags = static_cast<std::uint16_t>(unpegged ? flags | peggingFlagOf(wall) : flags & ~peggingFlagOf(wall));
    }
    return settle(level, std::move(records));
}

const Picture* pictureOn(const SectorLevel& level, const scene::Facet& facet, const Resources& resources) {
    const Material material = materialOf(level, facet);
    if (!material)
        return nullptr;
    const Surface own = facet.isFlat() ? Surface::Flat : Surface::Wall;
    const PictureName name = pictureNameOf(material, own, level.profile(), resources);
    const Picture* picture = resources.picture(name, own);
    if (picture || !level.profile().mixesPictures())
        return picture;
    return resources.picture(name, facet.isFlat() ? Surface::Wall : Surface::Flat);
}

} // namespace sw::edit
