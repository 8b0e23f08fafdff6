#include "formats/backups.h"

#include "formats/archive/archive.h"
#include "formats/archive/archived_maps.h"
#include "formats/archive/zip_paths.h"
#include "formats/archive/zip_writer.h"
#include "formats/files.h"

#include <QTemporaryFile>

#include <filesystem>
#include <functional>

namespace sw::formats {
namespace {

namespace fs = std::filesystem;

/// Into a file of its own, so that nothing is written through a link that has a backup's name.
Result<void> prepareBackup(const std::string& path, ByteView old, QTemporaryFile& copy) {
    std::error_code ignored;
    for (int age = 1; age <= kBackupCount; ++age)
        if (fs::is_directory(fs::symlink_status(backupPath(path, age), ignored)))
            return badInput("{} is a folder", backupPath(path, age));
    const auto size = static_cast<qint64>(old.size());
    if (!copy.open() || copy.write(old.data(), size) != size || !copy.flush())
        return badInput("{}: cannot be written: {}", backupPath(path, 1), qt_error_string().toStdString());
    // As private as the original, where the file system can say so.
    fs::permissions(copy.filesystemFileName(), fs::status(path, ignored).permissions() | fs::perms::owner_write,
                    ignored);
    return {};
}

Result<void> becomeNewestBackup(const std::string& path, QTemporaryFile& copy) {
    std::error_code error;
    for (int age = kBackupCount; age > 1; --age)
        fs::rename(backupPath(path, age - 1), backupPath(path, age), error); // Most are missing at first.
    copy.setAutoRemove(false);
    fs::rename(copy.filesystemFileName(), backupPath(path, 1), error);
    if (error)
        return badInput("{} was written, but its old version is in {}: {}", path, copy.fileName().toStdString(),
                        error.message());
    return {};
}

/// `old` is what is at `path` until `change` has run.
Result<void> withBackup(const std::string& path, const Result<Bytes>& old,
                        const std::function<Result<void>()>& change) {
    QTemporaryFile copy(QFile::decodeName((backupPath(path, 1) + ".XXXXXX").c_str()));
    const Result<void> prepared =
        old.and_then([&](const Bytes& content) { return prepareBackup(path, content, copy); });
    if (!prepared)
        return failure(path + " was left as it is, for want of a backup", prepared);
    return change().and_then([&] { return becomeNewestBackup(path, copy); });
}

} // namespace

std::string backupPath(const std::string& path, int age) {
    return age == 1 ? path + ".bak" : fmt::format("{}.bak{}", path, age);
}

Result<void> writeWithBackup(const std::string& path, ByteView bytes, const std::stop_token& stop) {
    if (const std::optional<ZipPath> inZip = splitZipPath(path)) {
        if (readFile(path) == bytes)
            return {};
        return changeZip(inZip->zip, {.written = {{inZip->entry, bytes}}}, stop);
    }
    std::error_code unmade; // The write gives the cause.
    if (isInMapsFolder(path))
        fs::create_directory(fs::path(path).parent_path(), unmade);
    const auto write = [&] { return writeFile(path, bytes, stop); };
    if (!fileExists(path) || (endingOf(path) != ".wad" && !hasZipEnding(path) && !Archive::isAt(path)))
        return write();
    const Result<Bytes> old = readFile(path);
    return old == bytes ? write() : withBackup(path, old, write);
}

Result<void> removeWithBackup(const std::string& path, const std::stop_token& stop) {
    if (const std::optional<ZipPath> inZip = splitZipPath(path))
        return changeZip(inZip->zip, {.removed = {inZip->entry}}, stop);
    return withBackup(path, readFile(path), [&]() -> Result<void> {
        std::error_code error;
        if (!fs::remove(path, error))
            return badInput("{}: cannot be removed: {}", path, error.message());
        return {};
    });
}

Result<void> changeZip(const std::string& path, const ZipChanges& changes, const std::stop_token& stop) {
    const Result<Bytes> old = readFile(path);
    if (!old)
        return failure(old);
    const Result<Bytes> zip = zipWith(*old, changes);
    return zip ? withBackup(path, old, [&] { return writeFile(path, *zip, stop); }) : failure(path, zip);
}

} // namespace sw::formats
