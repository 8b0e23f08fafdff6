// The line that ends a built WAD or PK3, by which a later build knows that it may replace the file, and that the file
// is no resource.
#pragma once

#include "formats/bytes.h"

namespace sw::formats {

/// `file` is a WAD, or a zip without a comment. Engines read neither what follows a WAD's directory nor a comment.
Bytes withBuildStamp(Bytes file);

/// Reads only the file's end.
bool hasBuildStamp(const std::string& path);
/// Whether it has the stamp, and no program has changed it since.
bool isUntouchedBuild(ByteView file);

} // namespace sw::formats
