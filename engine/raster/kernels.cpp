#include "raster/kernels.h"

#include <algorithm>

namespace sw::raster {
namespace {

void fillRun(std::span<Pixel> pixels, Pixel colour) {
    std::ranges::fill(pixels, colour);
}

void drawCheckerRun(std::span<Pixel> pixels, const CheckerRun& run) {
    const CheckerRun held = run;
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        // Reading both colours leaves the loop without a branch.
        const Pixel light = held.lights[row];
        const Pixel dark = held.darks[row];
        pixels[row] = light ^ ((light ^ dark) & -Pixel{held.ray.darkAt(held.depths[row])});
    }
}

void drawTiledRun(std::span<Pixel> pixels, const TexelRun& run) {
    const TexelRun held = run; // A store to a pixel might otherwise change it.
    const std::uint32_t period = held.height << kTexelBits;
    std::uint32_t place = held.start;
    for (Pixel& pixel : pixels) {
        pixel = held.shade[held.texels[place >> kTexelBits]];
        place += held.step;
        if (place >= period) [[unlikely]]
            place -= period;
    }
}

void drawMaskedRun(std::span<Pixel> pixels, const TexelRun& run, const std::uint8_t* opaque) {
    const TexelRun held = run;
    std::uint32_t place = held.start;
    for (Pixel& pixel : pixels) {
        const std::uint32_t row = std::min(place >> kTexelBits, held.height - 1);
        if (!opaque || opaque[row])
            pixel = held.shade[held.texels[row]];
        place += held.step;
    }
}

void drawFlatRun(std::span<Pixel> pixels, const FlatRun& run) {
    constexpr int kFraction = kDepthBits + kRayBits;
    const FlatRun held = run;
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        const std::uint32_t x = (held.originX + held.depths[row] * held.rayX) >> kFraction;
        const std::uint32_t y = (held.originY + held.depths[row] * held.rayY) >> kFraction;
        pixels[row] = held.shades[held.lights[row] + held.texels[x << (32 - kFraction) | y]];
    }
}

} // namespace

void drawPictureAsFlat(std::span<Pixel> pixels, const FlatRun& run, std::uint32_t width, std::uint32_t height) {
    const FlatRun held = run;
    const auto texel = [](std::uint32_t place, std::uint64_t size) { return place * size >> 32; };
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        const std::size_t x = texel(held.originX + held.depths[row] * held.rayX, width);
        const std::size_t y = texel(held.originY + held.depths[row] * held.rayY, height);
        pixels[row] = held.shades[held.lights[row] + held.texels[x * height + y]];
    }
}

void drawBlended(std::span<Pixel> pixels, const TexelRun& run, const std::uint8_t* opaque, Blend blend) {
    const TexelRun held = run;
    const std::uint32_t period = held.height << kTexelBits;
    std::uint32_t place = held.start;
    for (Pixel& pixel : pixels) {
        const std::uint32_t row = place >> kTexelBits;
        if (!opaque || opaque[row])
            pixel = blend.mix(pixel, held.shade[held.texels[row]]);
        place += held.step;
        if (place >= period)
            place -= period;
    }
}

constinit const Kernels kScalarKernels{"scalar", fillRun, drawCheckerRun, drawTiledRun, drawMaskedRun, drawFlatRun};

} // namespace sw::raster
