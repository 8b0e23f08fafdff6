// The desktop's pixel loops. Each draws one run of one column, and what it puts in a pixel depends on its arguments
// alone: not on the instruction set.
#pragma once

#include "raster/light.h"
#include "render/look.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace sw::raster {

/// Places down a picture are in texels, with this many fractional bits.
inline constexpr int kTexelBits = 16;
/// A plane's depths and rays have these, so that their product wraps in 32 bits where a flat repeats.
inline constexpr int kDepthBits = 8;
inline constexpr int kRayBits = 18;

/// One column of a picture. Pixel `n` of the run shows the texel at `start + n * step`.
struct TexelRun {
    /// `start` and `step` are left for the caller.
    static TexelRun of(const Picture& picture, int column, const Light& light) {
        const std::size_t top = picture.offset(column, 0);
        return {.texels = picture.isTrueColour() ? nullptr : &picture.texels[top],
                .colours = picture.isTrueColour() ? &picture.colours[top] : nullptr,
                .opaque = picture.opaque.empty() ? nullptr : &picture.opaque[top],
                .height = static_cast<std::uint32_t>(picture.height),
                .light = light};
    }

    const std::uint8_t* texels = nullptr;
    const Pixel* colours = nullptr;       ///< In place of `texels`. Their alpha stands in for `opaque`.
    const std::uint8_t* opaque = nullptr; ///< Null if it has no holes.
    std::uint32_t height = 1;
    std::uint32_t start = 0;
    std::uint32_t step = 0;
    Light light;
};

/// Pixel `n` of the run shows the flat at `origin + depths[n] * ray`, in the shade that starts at `lights[n]`. Those
/// places wrap where the flat repeats, whatever its size.
struct FlatRun {
    bool isUsualFlat() const { return texels && width == Resources::kFlatSize && height == Resources::kFlatSize; }

    const std::uint8_t* texels = nullptr;
    const Pixel* colours = nullptr; ///< In place of `texels`.
    std::uint32_t width = Resources::kFlatSize;
    std::uint32_t height = Resources::kFlatSize;
    Shades shades;
    const std::uint32_t* depths = nullptr;
    const std::uint32_t* lights = nullptr;
    std::uint32_t originX = 0;
    std::uint32_t originY = 0;
    std::uint32_t rayX = 0;
    std::uint32_t rayY = 0;
};

/// Pixel `n` of the run shows `darks[n]` if the ray is over a dark tile at `depths[n]`, and else `lights[n]`.
struct CheckerRun {
    const float* depths = nullptr;
    const Pixel* lights = nullptr;
    const Pixel* darks = nullptr;
    render::TileRay ray;
};

/// How a picture mixes with what is behind it.
struct Blend {
    static constexpr Pixel kOpaque = 256;

    /// `alpha` is held from 0 to 1.
    static Blend of(double alpha, bool additive) {
        return {static_cast<Pixel>(std::lround(std::clamp(alpha, 0.0, 1.0) * kOpaque)), additive};
    }

    Pixel mix(Pixel under, Pixel over) const {
        const Pixel kept = additive ? kOpaque : kOpaque - opacity;
        const auto channel = [&](Pixel mask) {
            const std::uint64_t sum = std::uint64_t{under & mask} * kept + std::uint64_t{over & mask} * opacity;
            return std::min(static_cast<Pixel>(sum / kOpaque), mask) & mask;
        };
        return toPixel({}) | channel(0xFF0000) | channel(0x00FF00) | channel(0x0000FF);
    }

    Pixel opacity = kOpaque;
    bool additive = false; ///< What is behind keeps all its light.

    bool operator==(const Blend&) const = default;
};

/// The loops of one instruction set. None reads or writes a pixel outside its run.
struct Kernels {
    std::string_view name;
    void (*fill)(std::span<Pixel> pixels, Pixel colour);
    void (*checker)(std::span<Pixel> pixels, const CheckerRun& run);
    /// The picture repeats. `start` and `step` are both less than its height.
    void (*tiled)(std::span<Pixel> pixels, const TexelRun& run);
    /// Stops at the picture's last texel, leaves the pixels alone at its holes, and mixes by its alpha.
    void (*masked)(std::span<Pixel> pixels, const TexelRun& run);
    void (*flat)(std::span<Pixel> pixels, const FlatRun& run);
};

/// Plain C++, which defines what the others must draw.
extern const Kernels kScalarKernels;
/// Those that this processor can run, from the fastest down to the scalar ones.
std::span<const Kernels> supportedKernels();

/// As `Kernels::tiled`, but mixed into the pixels, and with holes as `Kernels::masked` has them. Only ports need it,
/// and it has no vector form.
void drawBlended(std::span<Pixel> pixels, const TexelRun& run, Blend blend);

} // namespace sw::raster
