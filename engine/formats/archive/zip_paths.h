// Paths that lead into a zip, such as "mod.pk3/maps/map01.wad". `readFile`, `sameFile`, `lockFile` and
// `writeWithBackup` all follow them.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"

#include <optional>

namespace sw::formats {

struct ZipPath {
    std::string zip;
    std::string entry; ///< It need not exist.
};

/// Empty unless a zip on disk is a part of the path, and not the last.
std::optional<ZipPath> splitZipPath(const std::string& path);

/// The zip that the path leads into, or else the path itself.
std::string fileOnDisk(const std::string& path);

/// On disk or in a zip. A folder does not count. In a zip that cannot be read, anything may exist.
bool fileExists(const std::string& path);

Result<Bytes> readFromZip(const ZipPath& path, std::size_t maxSize);

/// Whether it ends in .pk3, .zip, .pke or .ipk3.
bool hasZipEnding(const std::string& path);

} // namespace sw::formats
