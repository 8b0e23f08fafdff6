#include "raster/tinted_shades.h"

namespace sw::raster {
namespace {

/// A table takes 32 KiB.
constexpr std::size_t kMostTables = 1024;

} // namespace

void TintedShades::prepare(const Palette& palette) {
    if (tables_.size() > kMostTables || (!tables_.empty() && palette != palette_))
        tables_.clear();
    palette_ = palette;
}

Shades TintedShades::of(const Tint& tint) const {
    const std::scoped_lock lock(mutex_);
    std::vector<Pixel>& table = tables_[{tint.light.packed(), tint.fog.packed(), tint.greyness}];
    if (table.empty())
        for (int shade = 0; shade < Resources::kShades; ++shade)
            for (const Rgb colour : palette_)
                table.push_back(lit(toPixel(colour), tint, shade));
    return {table.data(), tint};
}

} // namespace sw::raster
