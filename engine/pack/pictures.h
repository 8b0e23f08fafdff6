// The pictures that the levels of a pack share, with their palette and its shades.
#pragma once

#include "pack/art_records.h"
#include "pack/level_view.h"

namespace sw::pack {

/// Four bits a texel, a column at a time from the left, each from the top.
struct Picture {
    /// `size` map units in texels.
    static constexpr int reduced(int size, int shift) { return ((size - 1) >> shift) + 1; }

    explicit operator bool() const { return texels != nullptr; }
    int columns() const { return reduced(width, shiftX); }
    int rows() const { return reduced(height, shiftY); }
    int columnBytes() const { return (rows() + 1) / 2; }
    /// `x` is below `columns()`.
    const std::uint8_t* column(int x) const { return texels + static_cast<std::ptrdiff_t>(x) * columnBytes(); }
    /// An even row is in the low half of its byte.
    static std::uint8_t texel(const std::uint8_t* column, unsigned row) { return column[row / 2] >> row % 2 * 4 & 15; }

    const std::uint8_t* texels = nullptr;  ///< Null for no picture.
    const std::uint8_t* colours = nullptr; ///< For each of the 16 values of a texel, a place in a row of shades.
    /// In map units, from 1 to `kMaxPictureSide`. The exporter makes those of a flat powers of two.
    std::uint16_t width = 1;
    std::uint16_t height = 1;
    std::int16_t left = 0; ///< A sprite's origin in map units, from its top left corner.
    std::int16_t top = 0;
    /// The place (x, y) in map units is in column `x >> shiftX` and row `y >> shiftY`. At most `kMaxReduction`.
    std::uint8_t shiftX = 0;
    std::uint8_t shiftY = 0;
    bool hasHoles = false; ///< Texels of `kHole` are holes. On a solid wall they may be drawn, and are dark.
};

class Pictures {
public:
    /// Those of the pack that the level is in.
    explicit Pictures(LevelView level)
        : entries_(level.shared().section<PictureEntry>()), texels_(level.shared().section<TexelPair>().data()),
          palette_(level.shared().section<PaletteEntry>().data()),
          shades_(level.shared().section<ShadeEntry>().data()) {}

    /// With none, there is no palette and there are no shades either.
    std::uint32_t size() const { return entries_.size(); }

    Picture operator[](std::uint32_t index) const {
        const PictureEntry entry = entries_[index];
        const std::byte* colours = entries_.data() + index * sizeof entry + offsetof(PictureEntry, colours);
        return {bytesAt(texels_ + entry.firstByte),
                bytesAt(colours),
                entry.width,
                entry.height,
                entry.left,
                entry.top,
                entry.shiftX,
                entry.shiftY,
                entry.hasHoles != 0};
    }

    /// `kInks` colours. Those of pack/kept_inks.h are among them, in their places.
    const Rgb* palette() const { return reinterpret_cast<const Rgb*>(palette_); }
    /// `kShadeRows` rows of `kInks` inks, from the brightest, as in Doom's COLORMAP. A texel's ink is
    /// `shades()[shade * kInks + picture.colours[texel]]`.
    const std::uint8_t* shades() const { return bytesAt(shades_); }

private:
    static_assert(sizeof(Rgb) == sizeof(PaletteEntry));
    static const std::uint8_t* bytesAt(const std::byte* at) { return reinterpret_cast<const std::uint8_t*>(at); }

    Section<PictureEntry> entries_;
    const std::byte* texels_;
    const std::byte* palette_;
    const std::byte* shades_;
};

} // namespace sw::pack
