// The pixel loops in vectors. Highway includes this file again for each instruction set.
#include "raster/kernels.h"

#include <array>

// Only Highway's headers are used. Its library times the clock as it loads, which adds 3 ms to each start of a program.
#define HWY_IS_DEBUG_BUILD 0
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/simd_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR // We have scalar kernels of our own.
HWY_BEFORE_NAMESPACE();
namespace sw::raster::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> kWords;
constexpr hn::ScalableTag<std::int32_t> kInts;
constexpr hn::ScalableTag<float> kFloats;
constexpr std::size_t kLanes = hn::MaxLanes(kWords);
using Words = hn::Vec<decltype(kWords)>;

/// Stores `vectorAt(row)` over at least a vector of pixels. The first and the last overlap the aligned ones between.
template <class VectorAt>
HWY_INLINE void storeAll(std::span<Pixel> pixels, VectorAt vectorAt) {
    const std::size_t last = pixels.size() - kLanes;
    hn::StoreU(vectorAt(0), kWords, pixels.data());
    for (std::size_t row = kLanes - reinterpret_cast<std::uintptr_t>(pixels.data()) / sizeof(Pixel) % kLanes;
         row < last; row += kLanes)
        hn::Store(vectorAt(row), kWords, pixels.data() + row);
    hn::StoreU(vectorAt(last), kWords, pixels.data() + last);
}

void fill(std::span<Pixel> pixels, Pixel colour) {
    if (pixels.size() < kLanes)
        return kScalarKernels.fill(pixels, colour);
    storeAll(pixels, [colour](std::size_t) HWY_ATTR { return hn::Set(kWords, colour); });
}

void checker(std::span<Pixel> pixels, const CheckerRun& run) {
    if (pixels.size() < kLanes)
        return kScalarKernels.checker(pixels, run);
    storeAll(pixels, [run](std::size_t row) HWY_ATTR {
        const auto depths = hn::LoadU(kFloats, run.depths + row);
        const auto tiles = [&](float origin, float step) HWY_ATTR {
            const auto places = hn::Add(hn::Set(kFloats, origin), hn::Mul(hn::Set(kFloats, step), depths));
            return hn::BitCast(kWords, hn::ConvertTo(kInts, hn::Floor(places)));
        };
        const Words parity = hn::Xor(tiles(run.ray.origin.x, run.ray.step.x), tiles(run.ray.origin.y, run.ray.step.y));
        return hn::IfThenElse(hn::TestBit(parity, hn::Set(kWords, 1)), hn::LoadU(kWords, run.darks + row),
                              hn::LoadU(kWords, run.lights + row));
    });
}

HWY_INLINE Words word(std::uint32_t value) {
    return hn::Set(kWords, value);
}

/// The vector form of `mixed`. No channel's product passes 16 bits, and such products are the quickest.
template <int kBits>
HWY_INLINE Words mixedWords(Words under, Words over, Words share) {
    constexpr hn::ScalableTag<std::uint16_t> kHalves;
    const auto ofOver = hn::BitCast(kHalves, hn::Or(share, hn::ShiftLeft<16>(share)));
    const auto ofUnder = hn::Sub(hn::Set(kHalves, 1 << kBits), ofOver);
    const auto lowBytes = [&](Words below, Words above) HWY_ATTR {
        const auto halves = [&](Words colours)
                                HWY_ATTR { return hn::BitCast(kHalves, hn::And(colours, word(kRedAndBlue))); };
        return hn::BitCast(
            kWords, hn::ShiftRight<kBits>(hn::Add(hn::Mul(halves(below), ofUnder), hn::Mul(halves(above), ofOver))));
    };
    const Words green = hn::ShiftLeft<8>(lowBytes(hn::ShiftRight<8>(under), hn::ShiftRight<8>(over)));
    return hn::Or(lowBytes(under, over), hn::And(green, word(kGreen)));
}

/// The vector form of `lit`, but the result has no alpha.
HWY_INLINE Words litWords(Words colours, const Tint& tint, Words shades) {
    if (tint.greyness != 0) [[unlikely]] {
        const auto share = [&](Words channel, std::size_t index)
                               HWY_ATTR { return hn::Mul(hn::And(channel, word(0xFF)), word(kGreyShares[index])); };
        const Words grey = hn::ShiftRight<8>(hn::Add(
            hn::Add(share(hn::ShiftRight<16>(colours), 0), share(hn::ShiftRight<8>(colours), 1)), share(colours, 2)));
        colours = mixedWords<8>(colours, hn::Mul(grey, word(0x010101)), word(shareOf(tint.greyness)));
    }
    colours = mixedWords<kShadeBits>(colours, word(tint.fog.packed()), shades);
    if (!tint.isColoured())
        return colours;
    const auto channel = [&](Pixel mask, Pixel light) HWY_ATTR {
        return hn::And(hn::ShiftRight<8>(hn::Mul(hn::And(colours, word(mask)), word(light + 1))), word(mask));
    };
    return hn::Or(hn::Or(channel(0xFF0000, tint.light.red), channel(kGreen, tint.light.green)),
                  channel(0xFF, tint.light.blue));
}

/// A run whose texels are at least a pixel tall. Each is shaded once, and a vector of pixels is then a shuffle of one
/// vector of texels, which is much quicker than a gather.
class Magnified {
public:
    Magnified(std::size_t pixels, const TexelRun& run)
        : start_(run.start % kOne), step_(run.step),
          count_(pixels < kLanes || step_ > kOne ? SIZE_MAX : (start_ + (pixels - 1) * step_) / kOne + 1) {}

    bool applies() const { return count_ <= kMostTexels; }
    /// For the caller to fill, from the run's first texel.
    std::span<Pixel> texels() { return {texels_.data(), count_}; }
    /// Makes the true colours that the caller has filled in what `change` makes of them.
    template <class Change>
    HWY_INLINE void changeTexels(Change change) {
        hn::StoreU(hn::Zero(kWords), kWords, &texels_[count_]);
        for (std::size_t at = 0; at < count_; at += kLanes)
            hn::StoreU(change(hn::LoadU(kWords, &texels_[at])), kWords, &texels_[at]);
    }

    auto reader() const {
        return [texels = texels_.data(), start = start_, step = step_](std::size_t row) HWY_ATTR {
            const std::uint32_t place = start + static_cast<std::uint32_t>(row) * step;
            const Words places =
                hn::Add(hn::Set(kWords, place % kOne), hn::Mul(hn::Iota(kWords, 0), hn::Set(kWords, step)));
            return hn::TableLookupLanes(hn::LoadU(kWords, texels + place / kOne),
                                        hn::IndicesFromVec(kWords, hn::ShiftRight<kTexelBits>(places)));
        };
    }

private:
    static constexpr std::uint32_t kOne = 1 << kTexelBits;
    static constexpr std::size_t kMostTexels = 1024;

    std::uint32_t start_;
    std::uint32_t step_;
    std::size_t count_;
    std::array<Pixel, kMostTexels + kLanes> texels_;
};

/// Fills `texels` with what `copy` makes of each stretch of a picture that repeats.
template <class Copy>
HWY_INLINE void fillTiled(std::span<Pixel> texels, const TexelRun& run, Copy copy) {
    const std::size_t height = run.height;
    for (std::size_t from = run.start >> kTexelBits; !texels.empty(); from = 0) {
        const std::size_t count = std::min(texels.size(), height - from);
        copy(texels.first(count), from);
        texels = texels.subspan(count);
    }
}

/// A run of true colours whose texels are less than a pixel tall.
void tiledMinified(std::span<Pixel> pixels, const TexelRun& run) {
    const std::uint32_t period = run.height << kTexelBits;
    const auto wrapped = [period](std::uint32_t place) { return std::min(place, place - period); };
    std::array<std::uint32_t, kLanes> offsets;
    std::uint32_t stride = 0;
    for (std::uint32_t& offset : offsets) {
        offset = stride;
        stride = wrapped(stride + run.step);
    }
    const TexelRun held = run;
    const auto vectorFrom = [&, lanes = hn::LoadU(kWords, offsets.data())](std::uint32_t place) HWY_ATTR {
        const Words places = hn::Add(word(place), lanes);
        const Words rows = hn::ShiftRight<kTexelBits>(hn::Min(places, hn::Sub(places, word(period))));
        const Words colours = hn::GatherIndex(kWords, held.colours, hn::BitCast(kInts, rows));
        return hn::Or(litWords(colours, held.light.tint, word(held.light.shade)), word(kAlpha));
    };
    const std::size_t last = pixels.size() - kLanes;
    std::uint32_t place = held.start;
    for (std::size_t row = 0; row < last; row += kLanes) {
        hn::StoreU(vectorFrom(place), kWords, &pixels[row]);
        place = wrapped(place + stride);
    }
    hn::StoreU(vectorFrom(static_cast<std::uint32_t>((held.start + std::uint64_t{last} * held.step) % period)), kWords,
               &pixels[last]);
}

HWY_NOINLINE void tiledColours(std::span<Pixel> pixels, const TexelRun& run) {
    Magnified magnified(pixels.size(), run);
    if (!magnified.applies())
        return pixels.size() < kLanes ? kScalarKernels.tiled(pixels, run) : tiledMinified(pixels, run);
    fillTiled(magnified.texels(), run, [&](std::span<Pixel> stretch, std::size_t from) {
        std::copy_n(run.colours + from, stretch.size(), stretch.data());
    });
    magnified.changeTexels([light = run.light](Words colours) HWY_ATTR {
        return hn::Or(litWords(colours, light.tint, word(light.shade)), word(kAlpha));
    });
    storeAll(pixels, magnified.reader());
}

void tiled(std::span<Pixel> pixels, const TexelRun& run) {
    if (run.colours)
        return tiledColours(pixels, run);
    Magnified magnified(pixels.size(), run);
    if (!magnified.applies())
        return kScalarKernels.tiled(pixels, run);
    fillTiled(magnified.texels(), run,
              [palette = run.light.palette, texels = run.texels](std::span<Pixel> stretch, std::size_t from) {
#pragma GCC unroll 4
                  for (std::size_t index = 0; index < stretch.size(); ++index)
                      stretch[index] = palette[texels[from + index]];
              });
    storeAll(pixels, magnified.reader());
}

HWY_NOINLINE void maskedColours(std::span<Pixel> pixels, const TexelRun& run, Magnified& magnified) {
    const TexelRun held = run;
    std::uint32_t from = held.start >> kTexelBits;
    for (Pixel& texel : magnified.texels())
        texel = held.colours[std::min(from++, held.height - 1)];
    magnified.changeTexels([&](Words colours) HWY_ATTR {
        return hn::Or(litWords(colours, held.light.tint, word(held.light.shade)), hn::And(colours, word(kAlpha)));
    });
    const auto vectorAt = [under = pixels.data(), read = magnified.reader()](std::size_t row) HWY_ATTR {
        const Words below = hn::LoadU(kWords, under + row);
        const Words over = read(row);
        const Words alpha = hn::ShiftRight<kAlphaShift>(over);
        const Words mix = mixedWords<8>(below, over, hn::Add(alpha, hn::ShiftRight<7>(alpha)));
        return hn::IfThenElse(hn::Eq(alpha, hn::Zero(kWords)), below, hn::Or(mix, word(kAlpha)));
    };
    // The last vector overlaps the one before, and no pixel may be mixed twice.
    const std::size_t last = pixels.size() - kLanes;
    const Words lastVector = vectorAt(last);
    for (std::size_t row = 0; row < last; row += kLanes)
        hn::StoreU(vectorAt(row), kWords, &pixels[row]);
    hn::StoreU(lastVector, kWords, &pixels[last]);
}

void masked(std::span<Pixel> pixels, const TexelRun& run) {
    Magnified magnified(pixels.size(), run);
    if (!magnified.applies())
        return kScalarKernels.masked(pixels, run);
    if (run.colours)
        return maskedColours(pixels, run, magnified);
    const TexelRun held = run;
    std::uint32_t from = held.start >> kTexelBits;
    // No colour is 0, so that can stand for a hole.
    for (Pixel& texel : magnified.texels()) {
        const std::uint32_t row = std::min(from++, held.height - 1);
        texel = held.light.palette[held.texels[row]] & -Pixel{!held.opaque || held.opaque[row]};
    }
    storeAll(pixels, [under = pixels.data(), read = magnified.reader()](std::size_t row) HWY_ATTR {
        const Words over = read(row);
        return hn::IfThenElse(hn::Eq(over, hn::Zero(kWords)), hn::LoadU(kWords, under + row), over);
    });
}

/// Where in the flat the pixels from `row` on are. Each is a fraction of its size, in 32 bits.
HWY_INLINE Words alongFlat(const FlatRun& run, std::size_t row, std::uint32_t origin, std::uint32_t ray) {
    return hn::Add(word(origin), hn::Mul(hn::LoadU(kWords, run.depths + row), word(ray)));
}

/// The same as indices of texels.
HWY_INLINE Words placesInFlat(const FlatRun& run, std::size_t row) {
    const auto texel = [](Words place, std::uint32_t size) HWY_ATTR {
        constexpr hn::ScalableTag<std::uint16_t> kHalves;
        return hn::BitCast(
            kWords, hn::MulHigh(hn::BitCast(kHalves, hn::ShiftRight<16>(place)), hn::BitCast(kHalves, word(size))));
    };
    return hn::Add(hn::Mul(texel(alongFlat(run, row, run.originX, run.rayX), run.width), word(run.height)),
                   texel(alongFlat(run, row, run.originY, run.rayY), run.height));
}

/// A gather reads whole words, so it takes the aligned one that holds each texel.
HWY_INLINE Words shadedTexels(const FlatRun& run, std::size_t row, Words places) {
    const Words words = hn::GatherIndex(kWords, reinterpret_cast<const std::uint32_t*>(run.texels),
                                        hn::BitCast(kInts, hn::ShiftRight<2>(places)));
    const Words texels = hn::And(hn::Shr(words, hn::ShiftLeft<3>(hn::And(places, word(3)))), word(255));
    return hn::GatherIndex(kWords, run.shades.palettes,
                           hn::BitCast(kInts, hn::Add(texels, hn::LoadU(kWords, run.lights + row))));
}

HWY_NOINLINE void flatOfAnySize(std::span<Pixel> pixels, const FlatRun& run) {
    if (run.colours) {
        storeAll(pixels, [run](std::size_t row) HWY_ATTR {
            const Words colours = hn::GatherIndex(kWords, run.colours, hn::BitCast(kInts, placesInFlat(run, row)));
            const Words shades = hn::ShiftRight<Shades::kStartBits>(hn::LoadU(kWords, run.lights + row));
            return hn::Or(litWords(colours, run.shades.tint, shades), word(kAlpha));
        });
    } else if (run.width * run.height % sizeof(std::uint32_t) == 0) {
        storeAll(pixels, [run](std::size_t row) HWY_ATTR { return shadedTexels(run, row, placesInFlat(run, row)); });
    } else { // Its last word would reach past its end.
        kScalarKernels.flat(pixels, run);
    }
}

void flat(std::span<Pixel> pixels, const FlatRun& run) {
    if (pixels.size() < kLanes)
        return kScalarKernels.flat(pixels, run);
    if (!run.isUsualFlat())
        return flatOfAnySize(pixels, run);
    storeAll(pixels, [run](std::size_t row) HWY_ATTR {
        constexpr int kFraction = kDepthBits + kRayBits;
        const Words x = hn::ShiftRight<kFraction>(alongFlat(run, row, run.originX, run.rayX));
        const Words y = hn::ShiftRight<kFraction>(alongFlat(run, row, run.originY, run.rayY));
        return shadedTexels(run, row, hn::Or(hn::ShiftLeft<32 - kFraction>(x), y));
    });
}

[[maybe_unused]] Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), fill, checker, tiled, masked, flat};
}

} // namespace
} // namespace sw::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace sw::raster {

std::span<const Kernels> supportedKernels() {
    static const std::vector<Kernels> supported = [] {
        std::vector<Kernels> found;
        // A target that was not compiled has no function.
        const auto add = [&](bool runs, Kernels (*make)()) {
            if (runs && make)
                found.push_back(make());
        };
#if HWY_ARCH_X86_64
        add(__builtin_cpu_supports("x86-64-v4"), HWY_CHOOSE_AVX3(kernels));
        add(__builtin_cpu_supports("x86-64-v3"), HWY_CHOOSE_AVX2(kernels));
        add(__builtin_cpu_supports("x86-64-v2"), HWY_CHOOSE_SSE4(kernels));
#else
        add(HWY_ARCH_ARM_A64, HWY_CHOOSE_NEON(kernels));
#endif
        found.push_back(kScalarKernels);
        return found;
    }();
    return supported;
}

} // namespace sw::raster
#endif
