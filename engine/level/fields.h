// The fields that a record has members for, and where each format keeps them. Every reader and writer goes by this,
// and so does `valueOf`. A profile adds labels, flags and the keys that are kept among a record's extras.
#pragma once

#include "level/records.h"

namespace sw {

/// Within a record of a binary lump. Without a size, the format has no such field.
struct BinaryPlace {
    std::uint8_t offset = 0;
    std::uint8_t size = 0;
};

struct StoredField {
    enum Need : std::uint8_t { kOptional, kInLevelText = 1, kInUdmf = 2, kAlways = 3 };

    std::string_view name; ///< In a `.level` and in scripts.
    std::string_view key;  ///< In UDMF.
    BinaryPlace doom;
    BinaryPlace hexen;
    Need need = kOptional;
    int udmfDefault = 0;

    /// UDMF with Doom's specials has no more fields than Doom's format has.
    constexpr bool exists(bool withArguments) const { return (withArguments ? hexen : doom).size != 0; }
};

inline constexpr std::array<std::string_view, 5> kArgumentKeys{"arg0", "arg1", "arg2", "arg3", "arg4"};

template <class Given, class Record>
concept RecordOf = std::same_as<std::remove_const_t<Given>, Record>;

// Each calls, in the order of a `.level`, one of the visitor's `coordinate`, `number`, `reference`, `material`, `flags`
// and `lineTag`, with a field and its member.

template <class Visitor>
void visitArguments(Visitor& visit, auto& arguments, std::uint8_t firstOffset) {
    for (std::size_t index = 0; index < kArgumentKeys.size(); ++index)
        visit.number(
            {kArgumentKeys[index], kArgumentKeys[index], {}, {static_cast<std::uint8_t>(firstOffset + index), 1}},
            arguments[index]);
}

template <class Visitor>
void visitFields(Visitor& visit, RecordOf<Vertex> auto& vertex) {
    visit.coordinate({"x", "x", {0, 2}, {0, 2}, StoredField::kAlways}, vertex.at.x);
    visit.coordinate({"y", "y", {2, 2}, {2, 2}, StoredField::kAlways}, vertex.at.y);
}

template <class Visitor>
void visitFields(Visitor& visit, RecordOf<Linedef> auto& line) {
    visit.reference({"from", "v1", {0, 2}, {0, 2}, StoredField::kAlways}, line.from);
    visit.reference({"to", "v2", {2, 2}, {2, 2}, StoredField::kAlways}, line.to);
    visit.reference({"front", "sidefront", {10, 2}, {12, 2}}, line.front);
    visit.reference({"back", "sideback", {12, 2}, {14, 2}}, line.back);
    visit.flags({"flags", "", {4, 2}, {4, 2}}, line.flags);
    visit.number({"special", "special", {6, 2}, {6, 1}}, line.special);
    // With Doom's specials, UDMF has it as arg0 too. Hexen's format gives it through a special.
    visit.lineTag({"tag", "id", {8, 2}, {}}, line.tag);
    visitArguments(visit, line.arguments, 7);
}

template <class Visitor>
void visitFields(Visitor& visit, RecordOf<Sidedef> auto& side) {
    visit.reference({"sector", "sector", {28, 2}, {28, 2}, StoredField::kAlways}, side.sector);
    visit.material({"upper", "texturetop", {4, 8}, {4, 8}}, side.upper, Surface::Wall);
    visit.material({"middle", "texturemiddle", {20, 8}, {20, 8}}, side.middle, Surface::Wall);
    visit.material({"lower", "texturebottom", {12, 8}, {12, 8}}, side.lower, Surface::Wall);
    visit.number({"offset_x", "offsetx", {0, 2}, {0, 2}}, side.offsetX);
    visit.number({"offset_y", "offsety", {2, 2}, {2, 2}}, side.offsetY);
}

template <class Visitor>
void visitFields(Visitor& visit, RecordOf<Sector> auto& sector) {
    constexpr auto kInUdmf = StoredField::kInUdmf;
    visit.number({"floor", "heightfloor", {0, 2}, {0, 2}, StoredField::kInLevelText}, sector.floor);
    visit.number({"ceiling", "heightceiling", {2, 2}, {2, 2}, StoredField::kInLevelText}, sector.ceiling);
    visit.number({"light", "lightlevel", {20, 2}, {20, 2}, StoredField::kInLevelText, 160}, sector.light);
    visit.material({"floor_material", "texturefloor", {4, 8}, {4, 8}, kInUdmf}, sector.floorMaterial, Surface::Flat);
    visit.material({"ceiling_material", "textureceiling", {12, 8}, {12, 8}, kInUdmf}, sector.ceilingMaterial,
                   Surface::Flat);
    visit.number({"special", "special", {22, 2}, {22, 2}}, sector.special);
    visit.number({"tag", "id", {24, 2}, {24, 2}}, sector.tag);
}

template <class Visitor>
void visitFields(Visitor& visit, RecordOf<Thing> auto& thing) {
    visit.coordinate({"x", "x", {0, 2}, {2, 2}, StoredField::kAlways}, thing.at.x);
    visit.coordinate({"y", "y", {2, 2}, {4, 2}, StoredField::kAlways}, thing.at.y);
    visit.number({"type", "type", {6, 2}, {10, 2}, StoredField::kAlways}, thing.type);
    visit.number({"angle", "angle", {4, 2}, {8, 2}}, thing.angle);
    visit.flags({"flags", "", {8, 2}, {12, 2}}, thing.flags);
    visit.number({"height", "height", {}, {6, 2}}, thing.height);
    visit.number({"tag", "id", {}, {0, 2}}, thing.tag);
    visit.number({"special", "special", {}, {14, 1}}, thing.special);
    visitArguments(visit, thing.arguments, 15);
}

template <class Record>
constexpr profile::RecordKind kindOf() {
    using enum profile::RecordKind;
    if constexpr (std::same_as<Record, sw::Vertex>)
        return Vertex;
    else if constexpr (std::same_as<Record, sw::Linedef>)
        return Linedef;
    else if constexpr (std::same_as<Record, sw::Sidedef>)
        return Sidedef;
    else if constexpr (std::same_as<Record, sw::Sector>)
        return Sector;
    else
        return Thing;
}

/// In UDMF, the easiest and the hardest skill follow the bits of the skills beside them, unless an extra says
/// otherwise.
inline constexpr std::array<std::pair<std::string_view, std::uint16_t>, 2> kOuterSkills{
    {{"skill1", 0x1}, {"skill5", 0x4}}};

} // namespace sw
