// Writes a maze as a map of Tiled. The map holds our tileset, whose picture is a file beside it.
#pragma once

#include "formats/bytes.h"
#include "level/level.h"

namespace sw::formats {

inline constexpr std::string_view kTilesetPictureName = "sectorwright-tiles.png";
inline constexpr int kTilePixels = 16;

/// `level` is a maze.
std::string tmxText(const Level& level);
std::string tmjText(const Level& level);

/// A PNG with a tile for each kind of cell, in the order of `Cell`.
Bytes tilesetPicture();

} // namespace sw::formats
