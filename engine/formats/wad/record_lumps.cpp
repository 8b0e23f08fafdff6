#include "formats/wad/record_lumps.h"

#include <fmt/format.h>

#include <set>

namespace sw::formats {
namespace {

void putAction(Bytes& lump, const Extras& extras) {
    const auto putByte = [&](int value) { lump += static_cast<char>(value >= 0 && value <= 0xFF ? value : 0); };
    putByte(extras.number("special"));
    for (const std::string_view key : kArgumentKeys)
        putByte(extras.number(key));
}

} // namespace

Bytes thingsLump(const SectorLevel& level) {
    const bool hexen = level.hasHexenSpecials();
    Bytes lump;
    for (const auto& [id, thing] : level.things()) {
        const int x = toWholeUnits(thing.at.x);
        const int y = toWholeUnits(thing.at.y);
        if (hexen) {
            put16(lump, thing.extras.number("id"), x, y, thing.extras.number("height"), thing.angle, thing.type,
                  thing.flags);
            putAction(lump, thing.extras);
        } else {
            put16(lump, x, y, thing.angle, thing.type, thing.flags);
        }
    }
    return lump;
}

Bytes linesLump(const SectorLevel& level) {
    static_assert(static_cast<std::uint16_t>(SideId::kNone) == kNoSidedef);
    Bytes lump;
    for (const auto& [id, line] : level.lines()) {
        put16(lump, line.from.value, line.to.value, line.flags);
        if (level.hasHexenSpecials())
            putAction(lump, line.extras);
        else
            put16(lump, line.special, line.tag);
        put16(lump, line.front.value, line.back.value);
    }
    return lump;
}

Bytes sidesLump(const SectorLevel& level) {
    Bytes lump;
    for (const auto& [id, side] : level.sides()) {
        put16(lump, side.offsetX, side.offsetY);
        for (const Material& material : {side.upper, side.lower, side.middle})
            putName(lump, material.nameInWad(Surface::Wall));
        put16(lump, side.sector.value);
    }
    return lump;
}

Bytes sectorsLump(const SectorLevel& level) {
    Bytes lump;
    for (const auto& [id, sector] : level.sectors()) {
        put16(lump, sector.floor, sector.ceiling);
        putName(lump, sector.floorMaterial.nameInWad(Surface::Flat));
        putName(lump, sector.ceilingMaterial.nameInWad(Surface::Flat));
        put16(lump, sector.light, sector.special, sector.tag);
    }
    return lump;
}

void warnOfForeignValues(const SectorLevel& level, Warnings& warnings) {
    const MapFormat format = level.dialect().format;
    std::set<std::string_view> lost;
    const auto note = [&](const auto& table, auto holds) {
        for (const auto& [id, record] : table)
            for (const auto& [key, value] : record.extras.entries())
                if (format == MapFormat::Doom || (format == MapFormat::Hexen && !holds(key, record.extras.number(key))))
                    lost.insert(key);
    };
    const auto never = [](std::string_view, int) { return false; };
    const auto inAction = [](std::string_view key, int value) {
        return (key == "special" || std::ranges::count(kArgumentKeys, key) > 0) && value >= 0 && value <= 0xFF;
    };
    note(level.vertices(), never);
    note(level.sides(), never);
    note(level.lines(), inAction);
    note(level.sectors(), never);
    note(level.things(), [&](std::string_view key, int value) {
        return inAction(key, value) || ((key == "id" || key == "height") && std::abs(value) <= kMaxUnits) ||
               (key == "id" && value > 0 && value <= 0xFFFF);
    });
    if (!lost.empty())
        warnings.push_back(fmt::format("the {} format cannot hold these keys, which were left out: {}", nameOf(format),
                                       fmt::join(lost, ", ")));
    if (!level.hasHexenSpecials())
        return;
    std::size_t count = 0;
    for (const auto& [id, line] : level.lines())
        count += line.special != 0 || line.tag != 0 ? 1 : 0;
    if (count > 0)
        warnings.push_back(fmt::format("this map has Hexen's specials, so Doom's were left out ({} of them)", count));
}

} // namespace sw::formats
