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

/// Calls `draw` with each pixel and the row that it shows of a picture that repeats.
template <class Draw>
void forTiledRows(std::span<Pixel> pixels, const TexelRun& run, Draw draw) {
    const std::uint32_t period = run.height << kTexelBits;
    const std::uint32_t step = run.step; // A store to a pixel might otherwise change it.
    std::uint32_t place = run.start;
    for (Pixel& pixel : pixels) {
        draw(pixel, place >> kTexelBits);
        place += step;
        if (place >= period) [[unlikely]]
            place -= period;
    }
}

/// The same for a picture that ends.
template <class Draw>
void forMaskedRows(std::span<Pixel> pixels, const TexelRun& run, Draw draw) {
    const std::uint32_t last = run.height - 1;
    const std::uint32_t step = run.step;
    std::uint32_t place = run.start;
    for (Pixel& pixel : pixels) {
        draw(pixel, std::min(place >> kTexelBits, last));
        place += step;
    }
}

Pixel litTexel(const TexelRun& run, std::uint32_t row) {
    return lit(run.colours[row], run.light.tint, run.light.shade);
}

void drawTiledRun(std::span<Pixel> pixels, const TexelRun& run) {
    if (run.colours)
        return forTiledRows(pixels, run,
                            [run](Pixel& pixel, std::uint32_t row) { pixel = kAlpha | litTexel(run, row); });
    forTiledRows(pixels, run, [palette = run.light.palette, texels = run.texels](Pixel& pixel, std::uint32_t row) {
        pixel = palette[texels[row]];
    });
}

void drawMaskedRun(std::span<Pixel> pixels, const TexelRun& run) {
    if (run.colours)
        return forMaskedRows(pixels, run, [run](Pixel& pixel, std::uint32_t row) {
            if (const Pixel alpha = run.colours[row] >> kAlphaShift; alpha != 0)
                pixel = kAlpha | mixed(pixel, litTexel(run, row), shareOf(alpha), 8);
        });
    forMaskedRows(pixels, run, [run](Pixel& pixel, std::uint32_t row) {
        if (!run.opaque || run.opaque[row])
            pixel = run.light.palette[run.texels[row]];
    });
}

void drawFlatRun(std::span<Pixel> pixels, const FlatRun& run) {
    const FlatRun held = run;
    const auto texel = [](std::uint32_t place, std::uint32_t size) { return (place >> 16) * size >> 16; };
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        const std::uint32_t at = texel(held.originX + held.depths[row] * held.rayX, held.width) * held.height +
                                 texel(held.originY + held.depths[row] * held.rayY, held.height);
        pixels[row] = held.colours
                          ? kAlpha | lit(held.colours[at], held.shades.tint, held.lights[row] >> Shades::kStartBits)
                          : held.shades.palettes[held.lights[row] + held.texels[at]];
    }
}

} // namespace

void drawBlended(std::span<Pixel> pixels, const TexelRun& run, Blend blend) {
    forTiledRows(pixels, run, [run, blend](Pixel& pixel, std::uint32_t row) {
        if (run.colours) {
            const Pixel opacity = blend.opacity * shareOf(run.colours[row] >> kAlphaShift) / Blend::kOpaque;
            pixel = Blend{opacity, blend.additive}.mix(pixel, litTexel(run, row));
        } else if (!run.opaque || run.opaque[row]) {
            pixel = blend.mix(pixel, run.light.palette[run.texels[row]]);
        }
    });
}

constinit const Kernels kScalarKernels{"scalar", fillRun, drawCheckerRun, drawTiledRun, drawMaskedRun, drawFlatRun};

} // namespace sw::raster
