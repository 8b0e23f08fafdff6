// Reads the resources of a stack of WADs.
#pragma once

#include "formats/wad/wad.h"
#include "level/assets.h"

namespace sw::formats {

class LevelFile;

/// A WAD that keeps its bytes alive.
struct ResourceFile {
    static Result<ResourceFile> open(const std::string& path);
    /// Far quicker, but the program ends if another one shortens the file meanwhile.
    static Result<ResourceFile> map(const std::string& path);
    /// `file` is a WAD.
    static ResourceFile of(const LevelFile& file);

    std::string path;
    std::shared_ptr<const Wad> wad;
};

/// Later files override earlier ones. Only tables are read now, so it is quick. Never null; where no file has a
/// palette, it has no resources.
std::shared_ptr<const Assets> readResources(std::vector<ResourceFile> files);

} // namespace sw::formats
