#include "formats/file_lock.h"

#include "formats/archive/zip_paths.h"

#include <QFile>
#include <QLockFile>

#include <filesystem>

namespace sw::formats {

Result<FileLock> lockFile(const std::string& path) {
    std::error_code unresolved;
    const std::filesystem::path file = std::filesystem::weakly_canonical(fileOnDisk(path), unresolved);
    const std::string name = (file.has_filename() ? file : file.parent_path()).string() + ".lock";
    if (unresolved)
        return FileLock();
    auto lock = std::make_shared<QLockFile>(QFile::decodeName(name.c_str()));
    lock->setStaleLockTime(std::chrono::minutes(10));
    if (!lock->tryLock(std::chrono::minutes(1)) && lock->error() == QLockFile::LockFailedError)
        return badInput("{}: another program is writing it; if none is, delete {}", path, name);
    return lock;
}

} // namespace sw::formats
