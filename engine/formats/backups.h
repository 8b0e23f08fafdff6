// The last few versions of a WAD, kept beside it.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"

#include <stop_token>

namespace sw::formats {

inline constexpr int kBackupCount = 5;

/// NAME.bak for the newest, whose `age` is 1, and NAME.bak2 and so on for older ones.
std::string backupPath(const std::string& path, int age);

/// As `writeFile`. A WAD that it replaces with other bytes becomes the newest backup. After a failure the backups are
/// as they were, and without room for a backup nothing is written.
Result<void> writeWithBackup(const std::string& path, ByteView bytes, const std::stop_token& stop = {});

} // namespace sw::formats
