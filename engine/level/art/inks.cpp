#include "level/art/inks.h"

#include <algorithm>
#include <cmath>

namespace sw::art {

Rgb colourOf(Hue hue) {
    switch (hue) {
    case Hue::Red: return Rgb::of(0xE8383C);
    case Hue::Yellow: return Rgb::of(0xFFDC38);
    case Hue::Blue: return Rgb::of(0x4878FF);
    case Hue::Orange: return Rgb::of(0xFF9C2C);
    case Hue::Purple: return Rgb::of(0x9C5CD8);
    case Hue::Cyan: return Rgb::of(0x48C8E8);
    case Hue::White: return Rgb::of(0xE4E8F0);
    case Hue::Olive: return Rgb::of(0x74803C);
    case Hue::Sky: return Rgb::of(0x74ACE8);
    case Hue::None: return {};
    default: return builtInMaterials()[static_cast<std::size_t>(hue)].colour;
    }
}

Rgb toneOf(Rgb colour, int tone) {
    constexpr std::array<float, kTones> kGains{0.28F, 0.47F, 0.63F, 0.77F, 0.89F, 1, 1.1F, 1.24F, 1.3F};
    constexpr float kHighlightWhite = 0.4F;
    // Shadows are a little cooler than lights.
    const float warmth = (static_cast<float>(tone) - kPlainTone) * 1.6F;
    const auto channel = [&](std::uint8_t value, float shift) {
        const float lit = std::clamp(static_cast<float>(value) * kGains[tone] + shift, 0.0F, 255.0F);
        return static_cast<std::uint8_t>(
            std::lround(tone == kTones - 1 ? std::lerp(lit, 255.0F, kHighlightWhite) : lit));
    };
    return {channel(colour.red, warmth * 0.5F), channel(colour.green, warmth * 0.5F),
            channel(colour.blue, -warmth * 0.5F)};
}

int distanceBetween(Rgb one, Rgb other) {
    const int red = one.red - other.red;
    const int green = one.green - other.green;
    const int blue = one.blue - other.blue;
    return red * red + green * green + blue * blue;
}

const Palette& palette() {
    static const Palette made = [] {
        Palette colours{};
        for (int index = 0; index < static_cast<int>(Hue::None) * kTones; ++index)
            colours[index] = toneOf(colourOf(static_cast<Hue>(index / kTones)), index % kTones);
        return colours;
    }();
    return made;
}

} // namespace sw::art
