#include "level/material.h"
#include "level/letters.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <charconv>
#include <cstring>

namespace sw {
namespace {

constexpr std::string_view kTexturePrefix = "doom:";

// Files name these materials, so a name is never taken away. The switch stays last.
constexpr std::array kBuiltIn = std::to_array<BuiltInMaterial>({
    {"stone", Rgb::of(0xA9A59C), "STONE2", "FLAT1"},
    {"concrete", Rgb::of(0x8D9196), "GRAY1", "FLAT19"},
    {"plaster", Rgb::of(0xE3DCCB), "GRAY4", "FLAT18"},
    {"slate", Rgb::of(0x566070), "STONE3", "FLAT5_4"},
    {"coal", Rgb::of(0x2E3036), "COMPSPAN", "CEIL5_1"},
    {"sand", Rgb::of(0xD9BC86), "STARTAN3", "FLAT5_5"},
    {"wood", Rgb::of(0x9C6B3F), "WOOD1", "FLAT5_2"},
    {"earth", Rgb::of(0x6E5239), "BROWN1", "FLAT10"},
    {"brick", Rgb::of(0xB85C45), "SP_HOT1", "FLAT5_3"},
    {"lava", Rgb::of(0xF26B2A), "FIRELAVA", "LAVA1"},
    {"gold", Rgb::of(0xE5B73B), "BROWN96", "FLOOR4_1"},
    {"moss", Rgb::of(0x6F9455), "STARG3", "FLOOR7_2"},
    {"marble", Rgb::of(0x5FA392), "MARBLE1", "DEM1_5"},
    {"water", Rgb::of(0x3F7FC4), "COMPBLUE", "FWATER1"},
    {"steel", Rgb::of(0x9DB2C4), "SHAWN2", "FLAT23"},
    {"door", Rgb::of(0xC98A3C), "BIGDOOR2", "FLAT20"},
    {"switch", Rgb::of(0x45C46F), "SW1STON1", "FLAT1"},
});

const BuiltInMaterial* findBuiltIn(std::string_view name) {
    const auto* found = std::ranges::find(kBuiltIn, name, &BuiltInMaterial::name);
    return found == kBuiltIn.end() ? nullptr : found;
}

const BuiltInMaterial& builtInNearest(Rgb colour) {
    // A colour must not make a wall look like a switch.
    const auto plain = std::span(kBuiltIn).first(kBuiltIn.size() - 1);
    return *std::ranges::min_element(plain, {}, [&](const BuiltInMaterial& material) {
        const int red = material.colour.red - colour.red;
        const int green = material.colour.green - colour.green;
        const int blue = material.colour.blue - colour.blue;
        return red * red + green * green + blue * blue;
    });
}

/// A muted colour of the name's own, so that different textures can be told apart without their pictures.
Rgb standInColour(const DoomName& name) {
    std::uint32_t hash = 2166136261U; // FNV-1a.
    for (const char letter : normalised(name))
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    const std::uint32_t grey = 96 + (hash >> 26);
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>(grey + (hash >> shift) % 48); };
    return {channel(0), channel(8), channel(16)};
}

std::optional<Material> parseColour(std::string_view digits) {
    std::uint32_t packed = 0;
    if (digits.size() != 6 || std::from_chars(digits.begin(), digits.end(), packed, 16).ptr != digits.end())
        return std::nullopt;
    return Material::custom(Rgb::of(packed));
}

std::optional<Material> parseTexture(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto lead = static_cast<unsigned char>(text[at]);
        if (lead < 0x80)
            bytes += text[at];
        else if ((lead & 0xFE) == 0xC2 && at + 1 < text.size())
            bytes += static_cast<char>(lead << 6 | (text[++at] & 0x3F));
        else
            return std::nullopt;
    }
    return Material::textureNamed(bytes);
}

std::string spell(std::string_view name) {
    std::string text;
    for (const unsigned char byte : name) {
        if (byte >= 0x80)
            text += static_cast<char>(0xC0 | byte >> 6);
        text += static_cast<char>(byte >= 0x80 ? byte & 0xBF : byte);
    }
    text.erase(text.find_last_not_of('\0') + 1);
    return text;
}

} // namespace

std::span<const BuiltInMaterial> builtInMaterials() {
    return kBuiltIn;
}

Material Material::custom(Rgb colour) {
    return {Kind::Custom, colour, {}};
}

Material Material::texture(const DoomName& name) {
    return name == doomName("-") ? Material{} : Material{Kind::Texture, standInColour(name), name};
}

Material Material::texture(const PictureName& name) {
    const LongName* const whole = name.longName();
    if (!whole)
        return texture(name.cut());
    Material material(kLongTexture, standInColour(name.cut()), {});
    std::memcpy(material.name_.data(), static_cast<const void*>(&whole), sizeof(void*));
    return material;
}

Material Material::textureNamed(std::string_view name) {
    return name.size() <= DoomName{}.size() ? texture(doomName(name)) : texture(PictureName(name));
}

Material Material::builtIn(std::string_view name) {
    const BuiltInMaterial* material = findBuiltIn(name);
    assert(material);
    return {Kind::BuiltIn, material->colour, doomName(name)};
}

std::optional<Material> Material::parse(std::string_view text) {
    const std::string lower = toLower(text);
    if (lower == "none")
        return Material{};
    if (lower.starts_with('#'))
        return parseColour(text.substr(1));
    if (lower.starts_with(kTexturePrefix))
        return parseTexture(text.substr(kTexturePrefix.size()));
    return findBuiltIn(lower) ? std::optional(builtIn(lower)) : std::nullopt;
}

std::string Material::text() const {
    switch (kind()) {
    case Kind::BuiltIn: return toString(name_);
    case Kind::Custom: return fmt::format("#{:06x}", colour_.packed());
    case Kind::Texture:
        return std::string(kTexturePrefix) +
               spell(longName() ? longName()->text : std::string(name_.begin(), name_.end()));
    case Kind::None: break;
    }
    return "none";
}

std::string Material::shownName() const {
    return kind() == Kind::Texture ? text().substr(kTexturePrefix.size()) : text();
}

const BuiltInMaterial& Material::nearestBuiltIn() const {
    return kind_ == Kind::BuiltIn ? *findBuiltIn(toString(name_)) : builtInNearest(colour_);
}

DoomName Material::nameInWad(Surface surface) const {
    if (kind_ == Kind::Texture)
        return name_;
    if (const LongName* whole = longName())
        return whole->cut;
    if (kind_ == Kind::None)
        return doomName("-");
    const BuiltInMaterial& standIn = nearestBuiltIn();
    return doomName(surface == Surface::Wall ? standIn.texture : standIn.flat);
}

std::string Material::wholeName(Surface surface) const {
    return longName() ? longName()->text : toString(nameInWad(surface));
}

PictureName Material::pictureName(Surface surface) const {
    return longName() ? PictureName(*longName()) : PictureName(nameInWad(surface));
}

std::size_t Material::hash() const {
    return std::hash<std::uint64_t>()(std::bit_cast<std::uint64_t>(name_) + colour_.packed());
}

const LongName* Material::longName() const {
    const LongName* whole = nullptr;
    if (kind_ == kLongTexture)
        std::memcpy(static_cast<void*>(&whole), name_.data(), sizeof(void*));
    return whole;
}

} // namespace sw
