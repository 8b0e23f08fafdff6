// Mazes as PNGs, with a pixel or a square of one colour for each cell.
#pragma once

#include "formats/bytes.h"
#include "formats/mazes/symbol_grid.h"

class QImage;

namespace sw::formats {

/// With that, the largest maze still fits the largest picture that is read.
inline constexpr int kMaxCellPixels = 16;

/// As 0xAARRGGBB, in the order of `Cell`.
inline constexpr std::array<std::uint32_t, kCellKinds> kCellColours{0xFF1B1C2B, 0xFF3B5BFF, 0xFFFFD9B0, 0xFFFF8A1F,
                                                                    0xFFFFD92E, 0xFFFF3B3B, 0xFFFFB3DE};

/// A cell is the largest square that the picture is made of.
Result<SymbolGrid> parseMazePicture(ByteView png);

/// `level` is a maze. Its settings go into a text chunk.
Bytes mazePicture(const Level& level, int cellPixels);

Bytes encodePng(const QImage& image);

/// The side of a cell that a PNG of ours was written with. 0 for any other.
int cellPixelsOf(ByteView png);

} // namespace sw::formats
