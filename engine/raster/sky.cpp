#include "raster/sky.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

// Doom's sky goes round in this many texels, and has this row on the horizon.
constexpr int kSkyTexels = 1024;
constexpr float kSkyHorizon = 100;
// MBF turns a transferred sky by a texel for this much X offset, and has this row on the horizon before the Y offset.
constexpr double kOffsetPerSkyTexel = 64;
constexpr int kTransferredHorizon = -28;

Rgb meanOfTopRow(const Picture& picture, const Palette& palette) {
    std::array<int, 3> sums{};
    for (int x = 0; x < picture.width; ++x) {
        const Rgb colour = palette[picture.at(x, 0)];
        sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
    }
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / picture.width); };
    return {mean(0), mean(1), mean(2)};
}

} // namespace

Sky Sky::of(const TexturedSource& source, SkyTransfer transfer) {
    Sky sky{.transfer = transfer, .onHorizon = kSkyHorizon};
    const Sidedef* side = transfer.line ? source.level().sidedef({transfer.line, false}) : nullptr;
    if (side && side->upper) {
        sky.picture = &source.picture(side->upper, Surface::Wall);
        const int height = sky.picture->height;
        sky.onHorizon = static_cast<float>(((side->offsetY + kTransferredHorizon) % height + height) % height);
        sky.turn = side->offsetX / kOffsetPerSkyTexel;
        sky.mirrored = transfer.reversed;
    } else {
        sky.picture = &source.mapSky();
    }
    sky.rise = std::max(sky.onHorizon, kSkyHorizon);
    sky.zenith = meanOfTopRow(*sky.picture, source.resources()->palette());
    return sky;
}

int Sky::texelColumn(Vec2 ray) const {
    constexpr double kTexelsPerRadian = kSkyTexels / (2 * std::numbers::pi);
    const int leftwards = static_cast<int>(std::floor(std::atan2(ray.y, ray.x) * kTexelsPerRadian + turn));
    return ((mirrored ? leftwards : -1 - leftwards) & (kSkyTexels - 1)) % picture->width;
}

} // namespace sw::raster
