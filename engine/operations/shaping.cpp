#include "operations/shaping.h"

#include "edit/bands.h"
#include "edit/curve.h"

namespace sw::operations {

Result<SectorLevel> Staircase::operator()(const SectorLevel& level) const {
    return edit::staircase(level, way);
}

Result<SectorLevel> Curve::operator()(const SectorLevel& level) const {
    return lines.idsIn<Linedef>(level).and_then(
        [&](const std::vector<LineId>& ids) { return edit::curveLines(level, ids, bulge, parts); });
}

Result<SectorLevel> Inset::operator()(const SectorLevel& level) const {
    return border.sectors.idsIn<Sector>(level).and_then(
        [&](const std::vector<SectorId>& ids) { return edit::inset(level, ids, border.distance); });
}

Result<SectorLevel> Outline::operator()(const SectorLevel& level) const {
    return border.sectors.idsIn<Sector>(level).and_then(
        [&](const std::vector<SectorId>& ids) { return edit::outline(level, ids, border.distance, materials); });
}

Result<SectorLevel> Corridor::operator()(const SectorLevel& level) const {
    return edit::corridor(level, points, width, materials);
}

Result<SectorLevel> Stamp::operator()(const SectorLevel& level, const Context& context) const {
    const edit::Converted converted = edit::prefabLike(prefab, level);
    std::ranges::for_each(converted.losses, context.warn);
    return edit::stampPrefab(level, converted.level.asSectors(), placement);
}

} // namespace sw::operations
