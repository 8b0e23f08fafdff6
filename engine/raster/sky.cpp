// The skies of a frame: the map's own, and those that lines give to some sectors.
#include "raster/textured_source.h"

#include <cmath>

namespace sw::raster {
namespace {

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

Texture skyTexture(const Picture& picture, const TexturedSource& source) {
    return {.picture = &picture, .scaleX = picture.scaleX, .scaleY = picture.scaleY, .shades = source.plainShades()};
}

Sky transferredSky(const DrawnSide& side, bool reversed, const TexturedSource& source) {
    Sky sky{.texture = skyTexture(source.picture(side.upper, Surface::Wall), source), .mirrored = reversed};
    sky.texture.offsetX = side.offsetX / kOffsetPerSkyTexel;
    sky.scaleY = sky.texture.scaleY;
    const int height = std::max(1, static_cast<int>(static_cast<float>(sky.texture.height()) / sky.scaleY));
    sky.onHorizon =
        static_cast<float>(std::fmod(std::fmod(side.offsetY + kTransferredHorizon, height) + height, height));
    return sky;
}

} // namespace

const Sky& TexturedSource::sky(render::SurfaceId id) const {
    const SkyTransfer transfer = surface(id).sky;
    for (const auto& [given, seen] : skies_)
        if (given == transfer)
            return seen;
    const HalfEdge edge{transfer.line, false};
    const DrawnSide side = transfer.line && level().sidedef(edge) ? drawnSide(edge) : DrawnSide{};
    Sky fresh = side.upper ? transferredSky(side, transfer.reversed, *this) : Sky::of(skyTexture(mapSky(), *this));
    fresh.zenith = meanOfTopRow(*fresh.texture.picture, resources()->palette());
    return skies_.emplace_back(transfer, fresh).second;
}

} // namespace sw::raster
