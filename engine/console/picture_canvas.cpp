#include "console/picture_canvas.h"

#include <bit>

namespace sw::console {
namespace {

/// Places in a picture are in texels, with this many fractional bits.
constexpr int kPlaceBits = 16;
constexpr float kPlaceUnit = 1 << kPlaceBits;
/// A place on the map may be too far out for those, and is first rounded to these.
constexpr int kCoarseBits = 12;
constexpr float kCoarseUnit = 1 << kCoarseBits;

/// Calls `draw` for `count` pixels that are `kStride` apart.
template <std::ptrdiff_t kStride>
[[gnu::always_inline]] inline void forEachPixel(Ink* pixel, unsigned count, auto draw) {
    for (unsigned odd = count % 4; odd > 0; --odd, pixel += kStride)
        draw(*pixel);
    for (unsigned fours = count / 4; fours > 0; --fours, pixel += 4 * kStride) {
        draw(pixel[0]);
        draw(pixel[kStride]);
        draw(pixel[2 * kStride]);
        draw(pixel[3 * kStride]);
    }
}

/// One of the two texels in a byte. `down` is the place in its column.
unsigned texelOf(unsigned byte, std::uint32_t down) {
    return byte >> (down >> (kPlaceBits - 2) & 4) & 15;
}

/// A way down one column of a picture.
struct Descent {
    /// `first` and `step` are in map units, with `kPlaceBits`.
    Descent(const pack::Picture& picture, int column, std::uint32_t first, std::uint32_t step)
        : texels(picture.column(column >> picture.shiftX)), place(first >> picture.shiftY),
          pace(std::max<std::uint32_t>(step >> picture.shiftY, 1)),
          end(std::uint32_t{picture.height} << (kPlaceBits - picture.shiftY)) {}

    /// `place` is before `end`.
    int pixelsLeft() const { return static_cast<int>((end - 1 - place) / pace + 1); }
    unsigned next() {
        const unsigned texel = texelOf(texels[place >> (kPlaceBits + 1)], place);
        place += pace;
        return texel;
    }

    const std::uint8_t* texels;
    std::uint32_t place;
    std::uint32_t pace;
    std::uint32_t end;
};

/// From the map to a flat's bytes. Its sides count as the powers of two that fit in them, so that places wrap round.
struct FlatGrid {
    explicit FlatGrid(const pack::Picture& picture)
        : shiftX(picture.shiftX), shiftY(picture.shiftY),
          rowBits(std::max(std::countr_zero(std::bit_floor(static_cast<unsigned>(picture.rows()))), 1)),
          columnMask((std::bit_floor(static_cast<unsigned>(picture.columns())) - 1) << (rowBits - 1)),
          rowMask((1U << (rowBits - 1)) - 1) {}

    /// Of places and steps in map units with `kPlaceBits`. Across, they count in texels from the first column's top.
    std::uint32_t across(std::int32_t east) const { return static_cast<std::uint32_t>(east >> shiftX) << rowBits; }
    std::uint32_t down(std::int32_t south) const { return static_cast<std::uint32_t>(south >> shiftY); }
    /// Of the texel there, from the flat's first.
    std::uint32_t byteAt(std::uint32_t x, std::uint32_t y) const {
        return (x >> (kPlaceBits + 1) & columnMask) | (y >> (kPlaceBits + 1) & rowMask);
    }

    int shiftX;
    int shiftY;
    int rowBits;
    std::uint32_t columnMask; ///< In bytes, as is the next.
    std::uint32_t rowMask;
};

/// It wraps round where every flat repeats.
std::int32_t toPlace(float units) {
    const auto coarse = static_cast<std::uint32_t>(static_cast<std::int32_t>(units * kCoarseUnit));
    return static_cast<std::int32_t>(coarse << (kPlaceBits - kCoarseBits));
}

std::int32_t toStep(float units) {
    return static_cast<std::int32_t>(units * kPlaceUnit);
}

} // namespace

void ColumnCanvas::fill(int column, render::Range rows, Rgb /*colour*/) const {
    for (int row = rows.first; row < rows.end; ++row)
        *pixelAt(column, row) = kBlack;
}

// The loops are kept out of their callers, which would leave them too few registers.
[[gnu::noinline]] void ColumnCanvas::drawTiled(int column, render::Range rows, const PackTexture& texture,
                                               const render::TiledColumn& tiled) const {
    const pack::Picture& picture = texture.picture;
    const int first = render::wrapped(static_cast<int>(tiled.first * kCoarseUnit), picture.height << kCoarseBits);
    Descent descent(picture, tiled.texelColumn, first << (kPlaceBits - kCoarseBits), toStep(tiled.step));
    const std::uint8_t* const colours = picture.colours;
    const Ink* const inks = inksOf(tiled.shade);
    Ink* pixel = pixelAt(column, rows.first);
    // A run ends where the picture does, so that no pixel has to check for that.
    for (int left = rows.end - rows.first; left > 0; descent.place %= descent.end) {
        const int count = std::min(left, descent.pixelsLeft());
        forEachPixel<kScreenWidth>(pixel, count, [&](Ink& ink) { ink = inks[colours[descent.next()]]; });
        pixel += std::ptrdiff_t{count} * kScreenWidth;
        left -= count;
    }
}

[[gnu::noinline]] void ColumnCanvas::drawSprite(int column, render::Range open, const PackTexture& texture,
                                                const render::MaskedColumn& masked) const {
    const pack::Picture& picture = texture.picture;
    const render::Range rows = masked.rows(picture.height, open);
    if (rows.empty())
        return;
    const float step = 1 / masked.scale;
    const int first =
        std::clamp<int>(toStep(masked.pixelsDownTo(rows.first) * step), 0, (picture.height << kPlaceBits) - 1);
    Descent descent(picture, masked.texelColumn, first, toStep(step));
    const std::uint8_t* const colours = picture.colours;
    const Ink* const inks = inksOf(masked.shade);
    const unsigned hole = picture.hasHoles ? pack::kHole : pack::kPictureColours;
    forEachPixel<kScreenWidth>(pixelAt(column, rows.first), std::min(rows.end - rows.first, descent.pixelsLeft()),
                               [&](Ink& ink) {
                                   if (const unsigned texel = descent.next(); texel != hole)
                                       ink = inks[colours[texel]];
                               });
}

void PictureCanvas::drawFlat(const render::Visplane& visplane) const {
    const Flat flat = scene_.flat(visplane.surface);
    std::array<std::int16_t, kPlayArea.height> starts;
    visplane.forEachSpan(starts, [&](int row, render::Range columns) {
        drawSpan(flat, row, columns, view_.planeDepth(row, visplane.height));
    });
}

[[gnu::noinline]] void PictureCanvas::drawSpan(const Flat& flat, int row, render::Range columns, float depth) const {
    const FlatGrid grid(flat.picture);
    const Vec2 place = view_.eye - flat.shift + view_.ray(columns.first) * depth;
    const Vec2 step = view_.right * (view_.inverseFocal * depth);
    // A flat's rows run from north to south.
    std::uint32_t across = grid.across(toPlace(place.x));
    std::uint32_t down = grid.down(toPlace(-place.y));
    const std::uint32_t acrossStep = grid.across(toStep(step.x));
    const std::uint32_t downStep = grid.down(toStep(-step.y));
    const Ink* const inks = inksOf(render::planeShade(flat.light, depth));
    const std::uint8_t* const texels = flat.picture.texels;
    const std::uint8_t* const colours = flat.picture.colours;
    forEachPixel<1>(pixelAt(columns.first, row), columns.end - columns.first, [&](Ink& ink) {
        ink = inks[colours[texelOf(texels[grid.byteAt(across, down)], down)]];
        across += acrossStep;
        down += downStep;
    });
}

} // namespace sw::console
