// Whole files, in and out. Paths are in the system's encoding, and every error names its file.
#pragma once

#include "formats/bytes.h"
#include "formats/limits.h"
#include "level/error.h"

#include <stop_token>

namespace sw::formats {

Result<Bytes> readFile(const std::string& path, std::size_t maxSize = kMaxFileSize);

/// Atomic: after a failure, what was at `path` is still there. `stop` cancels the write, up to the moment when the
/// old file is replaced.
Result<void> writeFile(const std::string& path, ByteView bytes, const std::stop_token& stop = {});

/// To UTF-8, from UTF-8 or from what a byte order mark names. Lines end in "\n" or "\r\n" as they did.
std::string decodeText(ByteView bytes);

/// From the last dot of the file's name, in small letters: ".wad".
std::string endingOf(const std::string& path);
/// The file's name without its folder and its ending.
std::string stemOf(const std::string& path);

/// Whether there is a file at `path`, and its name ends in .wad.
bool isExistingWad(const std::string& path);

/// Whether both exist and are one file, by whatever links, or are one name in one zip.
bool sameFile(const std::string& a, const std::string& b);

} // namespace sw::formats
