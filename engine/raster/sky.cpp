#include "raster/sky.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

// Doom's sky goes round in this many texels, and has this row on the horizon.
constexpr int kSkyTexels = 1024;
constexpr float kSkyHorizon = 100;
// Ports stand a sky of this many rows or more on the horizon, and shrink one of more than the most.
constexpr float kTallSky = 200;
constexpr float kMostSkyRows = 240;
// MBF turns a transferred sky by a texel for this much X offset, and has this row on the horizon before the Y offset.
constexpr double kOffsetPerSkyTexel = 64;
constexpr int kTransferredHorizon = -28;

Rgb meanOfTopRow(const Picture& picture, const Palette& palette) {
    std::array<int, 3> sums{};
    for (int x = 0; x < picture.width; ++x) {
        const Rgb colour = picture.colourAt(x, 0, palette);
        sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
    }
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / picture.width); };
    return {mean(0), mean(1), mean(2)};
}

} // namespace

Sky Sky::of(const TexturedSource& source, SkyTransfer transfer) {
    Sky sky{.transfer = transfer, .onHorizon = kSkyHorizon};
    const HalfEdge edge{transfer.line, false};
    const DrawnSide side = transfer.line && source.level().sidedef(edge) ? source.drawnSide(edge) : DrawnSide{};
    if (side.upper) {
        sky.picture = &source.picture(side.upper, Surface::Wall);
        sky.scaleY = sky.picture->scaleY;
        const int height = std::max(1, static_cast<int>(static_cast<float>(sky.picture->height) / sky.scaleY));
        sky.onHorizon =
            static_cast<float>(std::fmod(std::fmod(side.offsetY + kTransferredHorizon, height) + height, height));
        sky.turn = side.offsetX / kOffsetPerSkyTexel;
        sky.mirrored = transfer.reversed;
    } else {
        sky.picture = &source.mapSky();
        const auto height = static_cast<float>(sky.picture->height);
        sky.scaleY = std::max(sky.picture->scaleY, height / kMostSkyRows);
        if (height >= kTallSky * sky.picture->scaleY)
            sky.onHorizon = kTallSky;
    }
    sky.round = std::max(sky.picture->width, static_cast<int>(kSkyTexels * sky.picture->scaleX));
    sky.rise = std::max(sky.onHorizon, kSkyHorizon);
    sky.zenith = meanOfTopRow(*sky.picture, source.resources()->palette());
    return sky;
}

int Sky::texelColumn(Vec2 ray) const {
    const double texelsPerRadian = round / (2 * std::numbers::pi);
    const int leftwards = static_cast<int>(std::floor(std::atan2(ray.y, ray.x) * texelsPerRadian + turn));
    const int texel = (mirrored ? leftwards : -1 - leftwards) % round;
    return (texel < 0 ? texel + round : texel) % picture->width;
}

} // namespace sw::raster
