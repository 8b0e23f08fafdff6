#include "formats/archive/archive_kinds.h"

#include <zip.h>

#include <algorithm>
#include <mutex>

namespace sw::formats {
namespace {

class ZipArchive final : public Archive {
public:
    /// Without `bytes`, it is the file at `path`.
    ZipArchive(const std::string& path, std::optional<Bytes> bytes) : Archive(path), bytes_(std::move(bytes)) {
        stamp_ = stampOfFile(path);
    }

    Result<void> list() {
        zip_error_t error;
        zip_error_init(&error);
        zip_source_t* source = bytes_ ? zip_source_buffer_create(bytes_->data(), bytes_->size(), 0, &error)
                                      : zip_source_file_create(path().c_str(), 0, -1, &error);
        zip_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        const std::string cause =
            zip_error_code_zip(&error) == ZIP_ER_NOZIP ? "it is cut short, or is no zip" : zip_error_strerror(&error);
        zip_error_fini(&error);
        if (zip_)
            return listEntries();
        zip_source_free(source);
        return badInput("{}: the archive cannot be read: {}", path(), cause);
    }

    bool isFolder() const override { return false; }
    std::uint64_t stampNow() const override { return stampOfFile(path()); }

    Result<Bytes> read(const ArchivedFile& file, std::size_t maxSize) const override {
        if (file.size > maxSize)
            return badInput("{}: it unpacks to more than the limit of {} MiB", placeOf(file), maxSize / kMebibyte);
        const std::scoped_lock lock(mutex_);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(zip_.get(), file.index, 0),
                                                                       zip_fclose);
        if (!entry)
            return badInput("{}: cannot be unpacked: {}", placeOf(file), zip_strerror(zip_.get()));
        // The stated size may be a lie either way, so memory grows with what really comes. The checksum is compared
        // by the read that finds the end.
        Bytes bytes;
        for (zip_int64_t count = 1; count > 0 && bytes.size() <= file.size;) {
            const std::size_t before = bytes.size();
            bytes.resize(std::min<std::size_t>(file.size + 1, std::max(2 * before, kMebibyte)));
            count = zip_fread(entry.get(), &bytes[before], bytes.size() - before);
            if (count < 0)
                return badInput("{}: cannot be unpacked: {}", placeOf(file), zip_file_strerror(entry.get()));
            bytes.resize(before + static_cast<std::size_t>(count));
        }
        if (bytes.size() != file.size)
            return badInput("{}: cannot be unpacked: it does not have the {} bytes that the archive states",
                            placeOf(file), file.size);
        return bytes;
    }

private:
    Result<void> listEntries() {
        const auto count = static_cast<std::uint64_t>(zip_get_num_entries(zip_.get(), 0));
        if (count > kMaxArchiveFiles)
            return badInput("{}: the archive has {} files, and the limit is {}", path(), count, kMaxArchiveFiles);
        std::vector<ArchivedFile> files;
        std::vector<std::string> escaping;
        std::uint64_t total = 0;
        for (std::uint64_t index = 0; index < count; ++index) {
            zip_stat_t entry;
            if (zip_stat_index(zip_.get(), index, 0, &entry) != 0)
                return badInput("{}: the archive cannot be read: {}", path(), zip_strerror(zip_.get()));
            if (entry.size > kMaxUnpackedSize - total)
                return badInput("{}: the archive unpacks to more than the limit of {} MiB", path(),
                                kMaxUnpackedSize / kMebibyte);
            total += entry.size;
            std::string name = withForwardSlashes(entry.name);
            if (name.empty() || name.ends_with('/'))
                continue;
            if (leavesArchive(name))
                escaping.push_back(std::move(name));
            else
                files.push_back({name.substr(name.starts_with("./") ? 2 : 0), entry.size, index});
        }
        if (!escaping.empty())
            problems_.push_back(
                fmt::format("{}: the name {} leads out of the archive, so that file is left out{}", path(), escaping[0],
                            escaping.size() > 1 ? fmt::format(", like {} more", escaping.size() - 1) : ""));
        setFiles(std::move(files));
        return {};
    }

    std::optional<Bytes> bytes_;
    mutable std::mutex mutex_; ///< libzip serves one reader at a time.
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

Result<std::shared_ptr<const Archive>> listedZip(const std::string& path, std::optional<Bytes> bytes) {
    const auto archive = std::make_shared<ZipArchive>(path, std::move(bytes));
    return archive->list().map([&] { return std::shared_ptr<const Archive>(archive); });
}

} // namespace

Result<std::shared_ptr<const Archive>> openZip(const std::string& path) {
    return listedZip(path, std::nullopt);
}

Result<std::shared_ptr<const Archive>> Archive::parse(const std::string& name, Bytes bytes) {
    return listedZip(name, std::move(bytes));
}

} // namespace sw::formats
