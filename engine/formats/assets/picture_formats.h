// The bytes of one picture: a Doom patch, a raw flat, or a PNG, JPEG, GIF or BMP. The content tells which.
#pragma once

#include "formats/assets/painting.h"
#include "formats/bytes.h"

namespace sw::formats {

/// A picture's bytes do not say whether they are a raw flat. Its place does.
enum class Expected : std::uint8_t { Flat, Patch, Sprite };

class PictureReader {
public:
    explicit PictureReader(const Palette& palette);

    /// An image that has only the palette's colours comes as paletted, and so is lit like the game's own pictures.
    Result<Picture> read(ByteView bytes, Expected expected, PaintBudget& budget) const;

private:
    void takeIndices(Picture& picture) const;

    std::unordered_map<std::uint32_t, std::uint8_t> indices_; ///< By colour.
};

} // namespace sw::formats
