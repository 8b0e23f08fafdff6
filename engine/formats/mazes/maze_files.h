// The formats that hold only mazes: which one a file is in, and what writing one keeps and replaces.
#pragma once

#include "formats/mazes/symbol_grid.h"
#include "formats/output.h"

namespace sw::formats {

/// By its name's ending, or how it starts.
bool isMazeFile(const std::string& path, ByteView bytes);

/// Several only for a source file. Never none.
Result<std::vector<SymbolGrid>> readMazeFile(const std::string& path, ByteView bytes);

/// `level` is a maze. Warns of all that would not be read back.
Bytes encodeMaze(const OutputLevel& level, OutputFormat format, Warnings& warnings);

/// Puts the picture of our tileset beside the map at `path`, unless a file of its name is there.
Result<void> supplyTileset(const std::string& path);

/// What the file at `path` holds besides what an export in that format writes. Empty if nothing.
std::string lostFromMazeFile(const std::string& path, OutputFormat format);

} // namespace sw::formats
