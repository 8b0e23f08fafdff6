// A flash pack on the desktop: its faults in words, and its mazes as levels.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"
#include "level/maze.h"
#include "pack/pack.h"

namespace sw::formats {

bool hasPackSignature(ByteView bytes);

/// `bytes` outlives the pack.
Result<pack::Pack> openPack(ByteView bytes);

/// `bytes` is one level as `Sections` lays it out, and outlives the view. It has no pictures.
inline pack::LevelView viewOfLevel(const Bytes& bytes) {
    return pack::LevelView(reinterpret_cast<const std::byte*>(bytes.data()));
}

/// `level` is a maze.
Maze unpackMaze(pack::LevelView level);

} // namespace sw::formats
