#include "edit/placement.h"

#include "edit/facets.h"
#include "edit/settle.h"
#include "level/field_values.h"
#include "level/fields.h"

#include <array>
#include <cmath>
#include <set>

namespace sw::edit {
namespace {

/// UDMF's keys, in the order of a `TexturePlacement`.
using PlacementKeys = std::array<std::string_view, 4>;

PlacementKeys placementKeysOf(scene::Part part) {
    switch (part) {
    case scene::Part::Floor: return {"xpanningfloor", "ypanningfloor", "xscalefloor", "yscalefloor"};
    case scene::Part::Ceiling: return {"xpanningceiling", "ypanningceiling", "xscaleceiling", "yscaleceiling"};
    case scene::Part::Upper: return {"offsetx_top", "offsety_top", "scalex_top", "scaley_top"};
    case scene::Part::Middle: return {"offsetx_mid", "offsety_mid", "scalex_mid", "scaley_mid"};
    case scene::Part::Lower: break;
    }
    return {"offsetx_bottom", "offsety_bottom", "scalex_bottom", "scaley_bottom"};
}

/// 0 if the level's port lacks the field.
template <class Record>
double numberIfKnown(const SectorLevel& level, const Record& record, std::string_view key) {
    const profile::Field* field = level.profile().field(kindOf<Record>(), key);
    const double number = field ? numberOf(record, *field, level.dialect()) : 0;
    return std::isfinite(number) ? number : 0;
}

template <class Record>
TexturePlacement ownPlacement(const SectorLevel& level, const Record& record, scene::Part part) {
    const auto [x, y, scaleX, scaleY] = placementKeysOf(part);
    const auto scale = [&](std::string_view key) {
        const double given = numberIfKnown(level, record, key);
        return given == 0 ? 1 : given;
    };
    return {numberIfKnown(level, record, x), numberIfKnown(level, record, y), scale(scaleX), scale(scaleY)};
}

/// A field that already has its value keeps its spelling.
template <class Record>
Result<void> setOwnPlacement(const SectorLevel& level, Record& record, scene::Part part,
                             const TexturePlacement& placement) {
    constexpr double kDecimals = 1e6;
    const TexturePlacement old = ownPlacement(level, record, part);
    const PlacementKeys keys = placementKeysOf(part);
    constexpr std::array kMembers{&TexturePlacement::x, &TexturePlacement::y, &TexturePlacement::scaleX,
                                  &TexturePlacement::scaleY};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const double value = placement.*kMembers[index];
        if (std::abs(value - old.*kMembers[index]) * kDecimals < 1)
            continue;
        const profile::Field& field = *level.profile().field(kindOf<Record>(), keys[index]);
        const Result<void> done = setValue(record, field, std::round(value * kDecimals) / kDecimals, level.dialect());
        if (!done)
            return failure(done);
    }
    return {};
}

Result<void> setSideOffsets(Sidedef& side, const TexturePlacement& placement) {
    const long x = std::lround(placement.x);
    const long y = std::lround(placement.y);
    if (!std::in_range<std::int16_t>(x) || !std::in_range<std::int16_t>(y))
        return refused("offsets must be from {} to {}", INT16_MIN, INT16_MAX);
    side.offsetX = static_cast<std::int16_t>(x);
    side.offsetY = static_cast<std::int16_t>(y);
    return {};
}

} // namespace

bool hasOwnPlacement(const SectorLevel& level, const scene::Facet& facet) {
    const profile::RecordKind kind = facet.isFlat() ? profile::RecordKind::Sector : profile::RecordKind::Sidedef;
    const auto isKnown = [&](std::string_view key) { return level.profile().field(kind, key) != nullptr; };
    return level.dialect().format == MapFormat::Udmf && std::ranges::all_of(placementKeysOf(facet.part), isKnown);
}

TexturePlacement placementOf(const SectorLevel& level, const scene::Facet& facet) {
    if (facet.isFlat())
        return ownPlacement(level, level.sectors()[{facet.sector}], facet.part);
    const Sidedef& side = *level.sidedef(edgeOf(facet));
    TexturePlacement placement = ownPlacement(level, side, facet.part);
    placement.x += side.offsetX;
    placement.y += side.offsetY;
    return placement;
}

double rotationOf(const SectorLevel& level, const scene::Facet& flat) {
    return numberIfKnown(level, level.sectors()[{flat.sector}],
                         flat.part == scene::Part::Floor ? "rotationfloor" : "rotationceiling");
}

Result<SectorLevel> placeTextures(const SectorLevel& level, std::span<const PlacedFacet> placed) {
    Records records = level.records();
    std::set<HalfEdge> moved;
    for (const auto& [facet, placement] : placed) {
        const bool own = hasOwnPlacement(level, facet);
        Result<void> done;
        if (facet.isFlat()) {
            if (!own)
                return refused("floors and ceilings have offsets only in a UDMF map, for a port that knows them");
            done = setOwnPlacement(level, records.sectors.modify({facet.sector}), facet.part, placement);
        } else if (own || moved.insert(edgeOf(facet)).second) {
            Sidedef side = records.sides[records.lines[{facet.line}].side(facet.back)];
            const TexturePlacement rest{placement.x - side.offsetX, placement.y - side.offsetY, placement.scaleX,
                                        placement.scaleY};
            done = own ? setOwnPlacement(level, side, facet.part, rest) : setSideOffsets(side, placement);
            putSidedef(level, records, edgeOf(facet), side);
        }
        if (!done)
            return failure(done);
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
