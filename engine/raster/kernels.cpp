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

/// Gives each pixel what `texelAt` makes of an index into the flat and the start of a shade.
template <class TexelAt>
void drawFlatRows(std::span<Pixel> pixels, const FlatRun& run, std::uint32_t width, std::uint32_t height,
                  TexelAt texelAt) {
    const auto along = [](std::uint32_t place, std::uint32_t size) { return (place >> 16) * size >> 16; };
    const auto [originX, rayX, originY, rayY] = std::array{run.originX, run.rayX, run.originY, run.rayY};
    for (std::size_t row = 0; row < pixels.size(); ++row) {
        const std::uint32_t depth = run.depths[row];
        pixels[row] = texelAt(along(originX + depth * rayX, width) * height + along(originY + depth * rayY, height),
                              run.lights[row]);
    }
}

void drawFlatRun(std::span<Pixel> pixels, const FlatRun& run) {
    const auto shaded = [&run](std::uint32_t at, std::uint32_t shade) {
        return run.shades.palettes[shade + run.texels[at]];
    };
    const auto coloured = [&run](std::uint32_t at, std::uint32_t shade) {
        return kAlpha | lit(run.colours[at], run.shades.tint, shade >> Shades::kStartBits);
    };
    if (run.isUsualFlat())
        drawFlatRows(pixels, run, Resources::kFlatSize, Resources::kFlatSize, shaded);
    else if (run.texels)
        drawFlatRows(pixels, run, run.width, run.height, shaded);
    else
        drawFlatRows(pixels, run, run.width, run.height, coloured);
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
