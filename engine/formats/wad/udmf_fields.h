// Which UDMF key is which field of a record, stated once for both the reader and the writer.
#pragma once

#include "level/records.h"

#include <cmath>

namespace sw::formats::udmf {

struct Flag {
    std::string_view key;
    std::uint16_t bit = 0;
    bool inverted = false;
};

inline constexpr auto kLineFlags = std::to_array<Flag>({{"blocking", 0x01},
                                                        {"blockmonsters", 0x02},
                                                        {"twosided", 0x04},
                                                        {"dontpegtop", 0x08},
                                                        {"dontpegbottom", 0x10},
                                                        {"secret", 0x20},
                                                        {"blocksound", 0x40},
                                                        {"dontdraw", 0x80},
                                                        {"mapped", 0x100}});
inline constexpr Flag kPassUse{"passuse", 0x200};
inline constexpr auto kThingFlags =
    std::to_array<Flag>({{"skill2", 0x01}, {"skill3", 0x02}, {"skill4", 0x04}, {"ambush", 0x08}});
/// These share the bit of the next skill, and are extras where they differ from it.
inline constexpr auto kOuterSkills = std::to_array<Flag>({{"skill1", 0x01}, {"skill5", 0x04}});
inline constexpr auto kDoomModes =
    std::to_array<Flag>({{"single", 0x10, true}, {"dm", 0x20, true}, {"coop", 0x40, true}, {"friend", 0x80}});
inline constexpr auto kHexenModes = std::to_array<Flag>({{"dormant", 0x10},
                                                         {"class1", 0x20},
                                                         {"class2", 0x40},
                                                         {"class3", 0x80},
                                                         {"single", 0x100},
                                                         {"coop", 0x200},
                                                         {"dm", 0x400}});

/// The nearest number that a field holds.
template <class Number>
Number narrowed(double value) {
    return static_cast<Number>(
        std::clamp<double>(std::round(value), std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()));
}

/// A name that is too long for a material gets a short one that stands for it alone, such as "tex~4F2A".
inline Material materialNamed(std::string_view name) {
    if (name.size() <= DoomName{}.size())
        return Material::texture(doomName(name));
    std::uint32_t hash = 0;
    for (const unsigned char letter : name)
        hash = hash * 16'777'619 + letter;
    std::string brief = std::string(name.substr(0, 3)) + '~';
    constexpr std::uint32_t kFourDigits = 1'679'609; // The largest prime that four digits in base 36 hold.
    for (hash %= kFourDigits; brief.size() < DoomName{}.size(); hash /= 36)
        brief += "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[hash % 36];
    return Material::texture(doomName(brief));
}

// A number's last argument is its default. One without a default is required, as are coordinates, flats, and
// references to anything but sidedefs.

template <class Fields>
void visitFields(Fields& fields, Vertex& vertex, bool /*hexen*/) {
    fields.coordinate("x", vertex.at.x);
    fields.coordinate("y", vertex.at.y);
}

template <class Fields>
void visitFields(Fields& fields, Linedef& line, bool hexen) {
    fields.reference("v1", line.from);
    fields.reference("v2", line.to);
    fields.reference("sidefront", line.front);
    fields.reference("sideback", line.back);
    fields.flags(kLineFlags, line.flags);
    if (hexen)
        return;
    fields.flags({&kPassUse, 1}, line.flags);
    fields.number("special", line.special, 0);
    fields.lineTag(line.tag);
}

template <class Fields>
void visitFields(Fields& fields, Sidedef& side, bool /*hexen*/) {
    fields.reference("sector", side.sector);
    fields.material("texturetop", side.upper, Surface::Wall);
    fields.material("texturemiddle", side.middle, Surface::Wall);
    fields.material("texturebottom", side.lower, Surface::Wall);
    fields.number("offsetx", side.offsetX, 0);
    fields.number("offsety", side.offsetY, 0);
}

template <class Fields>
void visitFields(Fields& fields, Sector& sector, bool /*hexen*/) {
    fields.number("heightfloor", sector.floor, 0);
    fields.number("heightceiling", sector.ceiling, 0);
    fields.material("texturefloor", sector.floorMaterial, Surface::Flat);
    fields.material("textureceiling", sector.ceilingMaterial, Surface::Flat);
    fields.number("lightlevel", sector.light, 160);
    fields.number("id", sector.tag, 0);
    fields.number("special", sector.special, 0);
}

template <class Fields>
void visitFields(Fields& fields, Thing& thing, bool hexen) {
    fields.coordinate("x", thing.at.x);
    fields.coordinate("y", thing.at.y);
    fields.number("type", thing.type, std::nullopt);
    fields.number("angle", thing.angle, 0);
    fields.flags(kThingFlags, thing.flags);
    fields.outerSkills(thing.flags);
    fields.flags(hexen ? std::span<const Flag>(kHexenModes) : kDoomModes, thing.flags);
}

} // namespace sw::formats::udmf
