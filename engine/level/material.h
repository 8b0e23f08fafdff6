// What a surface is made of: nothing, a built-in material, a custom colour or a Doom texture.
#pragma once

#include "common/rgb.h"
#include "level/picture_name.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sw {

enum class Surface { Wall, Flat };

struct BuiltInMaterial {
    std::string_view name;
    Rgb colour;
    /// Stand-ins for WAD export, which Doom, Doom II and both Freedoom games all have.
    std::string_view texture;
    std::string_view flat;
};

std::span<const BuiltInMaterial> builtInMaterials();

class Material {
public:
    enum class Kind : std::uint8_t { None, BuiltIn, Custom, Texture };

    Material() = default;
    static Material custom(Rgb colour);
    /// Doom's "-" is no material.
    static Material texture(const DoomName& name);
    static Material texture(const PictureName& name);
    /// Of any length. It keeps its letter case.
    static Material textureNamed(std::string_view name);
    /// `name` is that of a built-in material.
    static Material builtIn(std::string_view name);

    /// Doom's lit sign. Like the sky, it is among the built-in pictures too.
    static Material exitSign() { return texture(doomName("EXITSIGN")); }

    /// Reads "none", a built-in name such as "brick", "#a04030" or "doom:STARTAN3". Only the texture's own name
    /// keeps its letter case; its bytes are spelled as the characters U+0000 to U+00FF, in UTF-8.
    static std::optional<Material> parse(std::string_view text);
    /// The form that `parse` reads.
    std::string text() const;
    /// For messages: the same, but a texture has no prefix.
    std::string shownName() const;

    Kind kind() const { return kind_ == kLongTexture ? Kind::Texture : kind_; }
    explicit operator bool() const { return kind_ != Kind::None; }
    /// The flat that is drawn as sky. Hexen's name for it is a letter shorter.
    bool isSky() const {
        return kind_ == Kind::Texture &&
               (normalised(name_) == doomName("F_SKY1") || normalised(name_) == doomName("F_SKY"));
    }
    /// For a texture or no material this is a stand-in: see `Assets`.
    Rgb colour() const { return colour_; }
    /// Of a built-in material, that one itself.
    const BuiltInMaterial& nearestBuiltIn() const;
    /// What a binary map calls it. A custom colour takes the stand-in of the nearest built-in material, and a long name
    /// is cut short.
    DoomName nameInWad(Surface surface) const;
    /// What UDMF calls it.
    std::string wholeName(Surface surface) const;
    /// What it is looked up by.
    PictureName pictureName(Surface surface) const;
    /// Null unless it is a texture whose name only UDMF can hold.
    const LongName* longName() const;

    std::size_t hash() const;

    friend bool operator==(const Material&, const Material&) = default;

private:
    /// `name_` then holds the address of the name, which keeps every sidedef and sector small.
    static constexpr Kind kLongTexture{0xFF};

    Material(Kind kind, Rgb colour, const DoomName& name) : kind_(kind), colour_(colour), name_(name) {}

    Kind kind_ = Kind::None;
    Rgb colour_ = Rgb::of(0x808080);
    DoomName name_{};
};

} // namespace sw

template <>
struct std::hash<sw::Material> {
    std::size_t operator()(const sw::Material& material) const { return material.hash(); }
};
