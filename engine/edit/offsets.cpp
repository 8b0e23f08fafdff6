#include "edit/offsets.h"

#include "edit/facets.h"
#include "edit/settle.h"
#include "level/resources.h"

#include <cmath>
#include <set>

namespace sw::edit {
namespace {

/// A multiple of the sizes that nearly all textures have.
constexpr int kUsualRepeat = 1024;

/// The height at which one repeat of the texture ends and the next begins, with no offset.
int pegOf(const SectorLevel& level, const scene::Facet& wall) {
    const Sector& front = level.sectors()[{wall.sector}];
    const std::uint16_t flags = level.lines()[{wall.line}].flags;
    if (wall.part == scene::Part::Middle)
        return flags & doom::kLowerUnpegged ? front.floor : front.ceiling;
    const Sector& back = level.sectors()[level.sectorOf({{wall.line}, !wall.back})];
    if (wall.part == scene::Part::Upper)
        return flags & doom::kUpperUnpegged ? front.ceiling : back.ceiling;
    if (!(flags & doom::kLowerUnpegged))
        return back.floor;
    return front.ceilingMaterial.isSky() && back.ceilingMaterial.isSky() ? back.ceiling : front.ceiling;
}

/// One way of a texture, in what its offsets count.
struct Repeat {
    std::int16_t within(double offset) const {
        return static_cast<std::int16_t>((std::lround(offset) % size + size) % size);
    }

    int size = kUsualRepeat;
    double perUnit = 1;
};

Repeat repeatOf(int texels, double scale, bool worldPanning) {
    if (!worldPanning)
        return {texels, scale};
    return {static_cast<int>(std::clamp<long>(std::lround(texels / scale), 1, INT16_MAX))};
}

} // namespace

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
    const HalfEdge first{{start.line}, start.back};
    const Repeat across = picture ? repeatOf(picture->width, picture->scaleX, picture->worldPanning) : Repeat{};
    const Repeat down = picture ? repeatOf(picture->height, picture->scaleY, picture->worldPanning) : Repeat{};

    Records records = level.records();
    // Offsets are summed unrounded, so that slanting walls do not drift.
    std::vector<std::pair<scene::Facet, double>> reached{{start, level.sidedef(first)->offsetX}};
    std::set seen{first};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const auto [wall, offset] = reached[index];
        const Segment here = level.segment(HalfEdge{{wall.line}, wall.back});
        for (const scene::Facet& next : wallsNextTo(level, wall)) {
            const HalfEdge edge{{next.line}, next.back};
            if (materialOf(level, next) != material || !seen.insert(edge).second)
                continue;
            const Segment there = level.segment(edge);
            reached.emplace_back(next,
                                 offset + across.perUnit * (there.from == here.to ? here.length() : -there.length()));
            Sidedef side = *level.sidedef(edge);
            if (axes.x)
                side.offsetX = across.within(reached.back().second);
            if (axes.y)
                side.offsetY = down.within(level.sidedef(first)->offsetY +
                                           down.perUnit * (pegOf(level, start) - pegOf(level, next)));
            putSidedef(level, records, edge, side);
        }
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
