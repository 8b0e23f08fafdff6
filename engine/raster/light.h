// How a sector's light changes a texel: through a table for the palette, and by arithmetic for true colours.
#pragma once

#include "level/resources.h"
#include "raster/frame.h"

namespace sw::raster {

/// A sector's coloured light, fog and greyness.
struct Tint {
    Rgb light = Rgb::of(0xFFFFFF);
    Rgb fog;                   ///< What darkness and distance fade to.
    std::uint8_t greyness = 0; ///< At 255, pictures have no colour of their own left.

    bool isFoggy() const { return fog != Rgb{}; }
    constexpr bool isColoured() const { return light != Tint().light; }
    bool operator==(const Tint&) const = default;
};

/// Red and blue have room beside them, so one multiplication serves both.
inline constexpr Pixel kRedAndBlue = 0xFF00FF;
inline constexpr Pixel kGreen = 0x00FF00;
inline constexpr Pixel kAlpha = 0xFF00'0000;
inline constexpr int kAlphaShift = 24;
/// The shares of red, green and blue in a colour's grey, out of 256.
inline constexpr std::array<Pixel, 3> kGreyShares{77, 143, 36};
inline constexpr int kShadeBits = 5;
static_assert(1 << kShadeBits == Resources::kShades);

/// From a byte to a share out of 256.
constexpr Pixel shareOf(Pixel byte) {
    return byte + (byte >> 7);
}

/// `share` parts of `over` in two to the power of `bits`, and the rest of `under`. The result has no alpha.
constexpr Pixel mixed(Pixel under, Pixel over, Pixel share, int bits) {
    const auto part = [&](Pixel mask) {
        return ((under & mask) * ((1U << bits) - share) + (over & mask) * share) >> bits & mask;
    };
    return part(kRedAndBlue) | part(kGreen);
}

/// In ZDoom's order: a colour turns grey, then fades into the fog, and then takes the light's colour. It keeps its
/// alpha. `shade` counts from 0 for the brightest.
constexpr Pixel lit(Pixel colour, const Tint& tint, Pixel shade) {
    Pixel result = colour;
    if (tint.greyness != 0) {
        const Rgb own = Rgb::of(colour);
        const Pixel grey = (own.red * kGreyShares[0] + own.green * kGreyShares[1] + own.blue * kGreyShares[2]) >> 8;
        result = mixed(result, grey * 0x010101, shareOf(tint.greyness), 8);
    }
    result = mixed(result, tint.fog.packed(), shade, kShadeBits);
    if (tint.isColoured()) {
        const auto channel = [&](Pixel mask, Pixel light) { return (result & mask) * (light + 1) >> 8 & mask; };
        result = channel(0xFF0000, tint.light.red) | channel(kGreen, tint.light.green) | channel(0xFF, tint.light.blue);
    }
    return result | (colour & kAlpha);
}

/// One shade of a sector's light.
struct Light {
    const Pixel* palette = nullptr;
    Tint tint;
    std::uint8_t shade = 0;
};

/// All shades of a sector's light.
struct Shades {
    /// A shade is named by where its palette starts among all.
    static constexpr int kStartBits = 8;

    Light at(std::uint32_t start) const {
        return {palettes + start, tint, static_cast<std::uint8_t>(start >> kStartBits)};
    }
    bool operator==(const Shades& other) const { return palettes == other.palettes; }

    const Pixel* palettes = nullptr; ///< Laid out as `Resources::shades`.
    Tint tint;
};

} // namespace sw::raster
