// A whole WAD that leaves its resources behind, and so needs their pictures in it.
#pragma once

#include "formats/output_level.h"
#include "formats/wad/wad.h"
#include "formats/warnings.h"

namespace sw::formats {

/// All of `wad`, which stands for the file at `path`, and the pictures that its `levels` need of other files.
Result<Bytes> wadWithPictures(const Wad& wad, const std::string& path, std::span<const OutputLevel> levels,
                              Warnings& warnings);

} // namespace sw::formats
