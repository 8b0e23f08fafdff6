#include "raster/tinted_shades.h"

namespace sw::raster {
namespace {

/// A table takes 32 KiB.
constexpr std::size_t kMostTables = 1024;

/// In ZDoom's order: a colour turns grey, then fades into the fog, and then takes the light's colour.
Rgb tinted(Rgb colour, const Tint& tint, int shade) {
    const int grey = (30 * colour.red + 56 * colour.green + 14 * colour.blue) / 100;
    const auto channel = [&](std::uint8_t Rgb::* which) {
        const int own = (colour.*which * (255 - tint.greyness) + grey * tint.greyness) / 255;
        const int faded = (own * (Resources::kShades - shade) + tint.fog.*which * shade) / Resources::kShades;
        return static_cast<std::uint8_t>(faded * tint.light.*which / 255);
    };
    return {channel(&Rgb::red), channel(&Rgb::green), channel(&Rgb::blue)};
}

} // namespace

void TintedShades::prepare(const Palette& palette) {
    if (tables_.size() > kMostTables || (!tables_.empty() && palette != palette_))
        tables_.clear();
    palette_ = palette;
}

const Pixel* TintedShades::of(const Tint& tint) const {
    const std::scoped_lock lock(mutex_);
    std::vector<Pixel>& table = tables_[{tint.light.packed(), tint.fog.packed(), tint.greyness}];
    if (table.empty())
        for (int shade = 0; shade < Resources::kShades; ++shade)
            for (const Rgb colour : palette_)
                table.push_back(toPixel(tinted(colour, tint, shade)));
    return table.data();
}

} // namespace sw::raster
