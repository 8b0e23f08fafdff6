// The last few versions of a WAD or a zip, kept beside it. Ports pass over such names in a mod's folder.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"

#include <stop_token>

namespace sw::formats {

struct ZipChanges;

inline constexpr int kBackupCount = 5;

/// NAME.bak for the newest, whose `age` is 1, and NAME.bak2 and so on for older ones.
std::string backupPath(const std::string& path, int age);

/// As `writeFile`. A WAD or a zip that it replaces with other bytes becomes the newest backup. After a failure the
/// backups are as they were, and without room for a backup nothing is written. The path may lead into a zip, and a
/// `maps` folder that it leads through is made.
Result<void> writeWithBackup(const std::string& path, ByteView bytes, const std::stop_token& stop = {});
/// The file becomes the newest backup, or the zip that it is in does.
Result<void> removeWithBackup(const std::string& path, const std::stop_token& stop = {});
Result<void> changeZip(const std::string& path, const ZipChanges& changes, const std::stop_token& stop = {});

} // namespace sw::formats
