// A WAD on disk: read whole, or only its directory until a lump is asked for.
#pragma once

#include "formats/wad/wad.h"

#include <memory>

namespace sw::formats {

/// Of bytes that may be anything. An error starts with `name`.
Result<Wad> parseWad(const std::string& name, ByteView bytes);

/// A WAD that was read whole.
struct ResourceFile {
    static Result<ResourceFile> open(const std::string& path);

    std::string path;
    std::shared_ptr<const Wad> wad; ///< It keeps its bytes alive.
};

/// It keeps the file open, and so outlasts its being replaced or removed. Safe to use from any thread.
class WadFile {
public:
    static Result<std::shared_ptr<const WadFile>> open(const std::string& path);

    /// Its lumps have their names, sizes and offsets, and their bytes must not be looked at.
    const Wad& directory() const { return directory_; }
    /// Fails if another program has shortened the file.
    Result<Bytes> read(std::size_t offset, std::size_t size) const;

private:
    struct Handle;

    std::shared_ptr<Handle> handle_;
    Wad directory_;
};

} // namespace sw::formats
