// The records that say how things look: the pack's pictures, and each level's use of them. See docs/flash-pack.md.
#pragma once

#include "pack/records.h"

#include <array>

namespace sw::pack {

/// Of a palette, and of each row of the table of shades.
inline constexpr std::uint32_t kInks = 256;
inline constexpr std::uint32_t kShadeRows = 32;
inline constexpr std::uint32_t kPictureColours = 16;
/// The value of a texel that is a hole, in a picture that has holes.
inline constexpr std::uint8_t kHole = 15;
/// In map units.
inline constexpr int kMaxPictureSide = 4096;
inline constexpr int kMaxReduction = 6;
inline constexpr int kRotations = 8;
/// Of one material.
inline constexpr int kMaxFrames = 64;

// These are in the part that a pack's levels share.

struct PackFlags {
    static constexpr SectionId kSection = SectionId::PackFlags;
    static constexpr std::uint32_t kCampaign = 1;
    std::uint32_t bits;
};

struct PaletteEntry {
    static constexpr SectionId kSection = SectionId::Palette;
    std::uint8_t red, green, blue;
};

struct ShadeEntry {
    static constexpr SectionId kSection = SectionId::Shades;
    std::uint8_t ink;
};

struct PictureEntry {
    static constexpr SectionId kSection = SectionId::Pictures;
    std::uint32_t firstByte; ///< Among the texels.
    std::uint16_t width, height;
    std::int16_t left, top;
    std::uint8_t shiftX, shiftY, hasHoles, unused;
    std::array<std::uint8_t, kPictureColours> colours;
};

struct TexelPair {
    static constexpr SectionId kSection = SectionId::Texels;
    std::uint8_t both;
};

// These are in a sector level.

/// What a wall, a plane or a side of a thing shows: frames that take turns, or just one.
struct MaterialEntry {
    static constexpr SectionId kSection = SectionId::Materials;
    std::uint16_t firstFrame;
    std::uint16_t frameCount; ///< 0 where it shows nothing.
    std::uint16_t switched;   ///< The material that it turns into as a switch, or 0.
};

struct FrameEntry {
    static constexpr SectionId kSection = SectionId::Frames;
    static constexpr std::uint16_t kMirrored = 0x8000;
    static constexpr std::uint16_t kBright = 0x4000;
    static constexpr std::uint16_t kPictureBits = 0x3FFF;
    std::uint16_t pictureAndFlags;
    std::uint16_t end; ///< In tics from the start of its material's first frame.

    friend bool operator==(FrameEntry, FrameEntry) = default;
};

/// What stands for a thing where there are no sprites.
enum class Marker : std::uint8_t { None, Key, Gem, Pillar, Figure };

/// One for each record of `ThingType`.
struct ThingLook {
    static constexpr SectionId kSection = SectionId::ThingLooks;
    std::uint16_t material; ///< Of its first rotation, which the others follow. 0 where it has no sprite.
    std::uint8_t rotations; ///< 1 or `kRotations`.
    std::uint8_t fuzzy;     ///< 1 for a spectre.
    Marker marker;
    std::uint8_t red, green, blue; ///< Of the marker.
};

/// By the key's bit in a `rules::KeySet`.
struct KeyLook {
    static constexpr SectionId kSection = SectionId::Keys;
    std::uint8_t red, green, blue;
};

} // namespace sw::pack
