// Lets one editor or command at a time look at a file and then replace it.
#pragma once

#include "level/error.h"

#include <memory>

namespace sw::formats {

/// Holds NAME.lock while it lasts, which for a file in a zip is the zip's. One that a dead process left is taken over.
using FileLock = std::shared_ptr<void>;

/// Waits for any other holder, and fails after a minute. Where no lock can be made at all, as in a read-only folder,
/// it succeeds, and the write reports the cause.
Result<FileLock> lockFile(const std::string& path);

} // namespace sw::formats
