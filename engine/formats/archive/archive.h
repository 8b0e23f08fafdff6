// A zip, such as a PK3, or a folder that stands for one: files under paths that match in any letter case.
#pragma once

#include "formats/bytes.h"
#include "formats/limits.h"
#include "level/error.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sw::formats {

/// Of a zip, and of what is listed in a folder. Folders count too.
inline constexpr std::size_t kMaxArchiveFiles = 200'000;
/// Of all files of a zip together.
inline constexpr std::uint64_t kMaxUnpackedSize = 4096 * std::uint64_t{kMebibyte};
inline constexpr std::size_t kMaxArchivedFileSize = 256 * kMebibyte;

struct ArchivedFile {
    std::string path;        ///< From the archive's root, in its own letter case, with "/" between the parts.
    std::uint64_t size = 0;  ///< Unpacked.
    std::uint64_t index = 0; ///< In a zip's directory.
};

/// Opening only lists it. Safe to use from any thread, and when the files change on disk. Every error names its file.
class Archive {
public:
    /// In small letters.
    using Folders = std::vector<std::string>;

    /// Of a folder, only the files in its root and below `listed` are listed, or all if that is empty. Hidden ones
    /// never are. A zip is listed whole.
    static Result<std::shared_ptr<const Archive>> open(const std::string& path, const Folders& listed = {});
    /// Of a zip that is not in a file. `name` stands for its path.
    static Result<std::shared_ptr<const Archive>> parse(const std::string& name, Bytes bytes);
    static bool hasSignature(ByteView bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }
    /// Whether there is a folder at `path`, or a file that starts as a zip does.
    static bool isAt(const std::string& path);

    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    virtual ~Archive() = default;

    const std::string& path() const { return path_; }
    virtual bool isFolder() const = 0;
    /// Sorted by their paths in small letters, which is the order in which ports take them.
    std::span<const ArchivedFile> files() const { return files_; }
    /// Messages about files that are left out, such as those with ".." in their paths.
    const std::vector<std::string>& problems() const { return problems_; }

    /// In any letter case, and also where a folder was not listed. It never leads out of the archive.
    std::optional<ArchivedFile> find(std::string_view path) const;
    virtual Result<Bytes> read(const ArchivedFile& file, std::size_t maxSize = kMaxArchivedFileSize) const = 0;
    /// "mod.pk3/maps/map01.wad"
    std::string placeOf(const ArchivedFile& file) const { return path_ + '/' + file.path; }

    /// Of the names, sizes and times of what was listed or found, as they were then.
    std::uint64_t stamp() const { return stamp_; }
    /// The same as they are now. For a folder it takes as long as opening.
    virtual std::uint64_t stampNow() const = 0;

protected:
    explicit Archive(std::string path) : path_(std::move(path)) {}

    void setFiles(std::vector<ArchivedFile> files);
    /// `key` is in small letters.
    virtual std::optional<ArchivedFile> findUnlisted(const std::string& /*key*/) const { return std::nullopt; }

    std::vector<std::string> problems_;
    std::uint64_t stamp_ = 0;

private:
    std::string path_;
    std::vector<ArchivedFile> files_;
    std::vector<std::string> keys_; ///< The paths of `files_` in small letters.
};

/// Zips made on Windows may part folders with backslashes.
std::string withForwardSlashes(std::string path);
/// Whether a path starts at the root or has ".." as a part. Either kind of slash counts.
bool leavesArchive(std::string_view path);

/// Of a file's path, size and time. It differs once the file has changed or gone.
std::uint64_t stampOfFile(const std::string& path);

} // namespace sw::formats
