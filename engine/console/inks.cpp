#include "console/inks.h"

#include "console/hardware.h"

namespace sw::console {
namespace {

/// Closer together in the dark, where the eye sees steps best.
constexpr std::array<int, kShades> kShadeValues{6, 16, 27, 39, 52, 66, 81, 97, 114, 132, 151, 170, 190, 211, 233, 255};

constexpr int squared(int value) {
    return value * value;
}

constexpr int cheapestOfSixteen(auto cost) {
    int best = 0;
    for (int index = 1; index < 16; ++index)
        best = cost(index) < cost(best) ? index : best;
    return best;
}

} // namespace

constinit const detail::InkTables detail::kInkTables = [] {
    InkTables tables{};
    for (int peak = 1; peak < 256; ++peak) {
        tables.eighths[peak] = static_cast<std::uint16_t>(2048 / peak);
        tables.shades[peak] = cheapestOfSixteen([&](int shade) { return squared(kShadeValues[shade] - peak); });
    }
    for (int index = 0; index < 9 * 9 * 9; ++index) {
        tables.ramps[index] = kShades * cheapestOfSixteen([&](int hue) {
                                  return squared(kHues[hue].red - index / 81 * 32) +
                                         squared(kHues[hue].green - index / 9 % 9 * 32) +
                                         squared(kHues[hue].blue - index % 9 * 32);
                              });
    }
    return tables;
}();

const Colours& palette() {
    static constexpr Colours kPalette = [] {
        Colours colours;
        for (int ink = 0; ink < 256; ++ink) {
            const auto dimmed = [&](int value) {
                return static_cast<std::uint8_t>((value * kShadeValues[ink % kShades] + 127) / 255);
            };
            const Rgb hue = kHues[ink / kShades];
            colours[ink] = {dimmed(hue.red), dimmed(hue.green), dimmed(hue.blue)};
        }
        return colours;
    }();
    return kPalette;
}

} // namespace sw::console
