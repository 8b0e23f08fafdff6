// Coloured light that can be added up and dimmed before it becomes a pixel.
#pragma once

#include "common/rgb.h"

#include <algorithm>

namespace sw::render {

/// No channel is negative, and 255 is as bright as a screen gets.
struct Radiance {
    static constexpr Radiance of(Rgb colour) {
        return {static_cast<float>(colour.red), static_cast<float>(colour.green), static_cast<float>(colour.blue)};
    }
    static constexpr Radiance of(std::uint32_t packed) { return of(Rgb::of(packed)); }

    Rgb rgb() const {
        const auto channel = [](float value) {
            return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value), 0, 255));
        };
        return {channel(red), channel(green), channel(blue)};
    }

    friend constexpr Radiance operator+(Radiance a, Radiance b) {
        return {a.red + b.red, a.green + b.green, a.blue + b.blue};
    }
    friend constexpr Radiance operator*(Radiance a, float factor) {
        return {a.red * factor, a.green * factor, a.blue * factor};
    }

    float red = 0;
    float green = 0;
    float blue = 0;
};

/// `share` runs from 0, for all of `from`, to 1.
constexpr Radiance between(Radiance from, Radiance to, float share) {
    return from * (1 - share) + to * share;
}

} // namespace sw::render
