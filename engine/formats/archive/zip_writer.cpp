#include "formats/archive/zip_writer.h"

#include "formats/archive/archive.h"
#include "formats/files.h"
#include "formats/limits.h"
#include "level/letters.h"

#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>

namespace sw::formats {
namespace {

/// Noon on 1 January 2000, in MS-DOS's fields. libzip passes it through local time, and no clock changes then.
constexpr zip_uint16_t kFixedDosTime = 12 << 11;
constexpr zip_uint16_t kFixedDosDate = 20 << 9 | 1 << 5 | 1;
constexpr zip_uint32_t kPlainFileMode = 0100644U << 16;

/// libzip's own, 9, takes several times as long for a few percent.
constexpr zip_uint32_t kDeflateLevel = 4;

enum class Stamp : bool { Now, Fixed };

std::string zipKey(const std::string& name) {
    const std::string path = withForwardSlashes(name);
    return toLower(path.substr(path.starts_with("./") ? 2 : 0));
}

bool isCompressed(const std::string& name) {
    constexpr auto kEndings =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".ogg", ".mp3", ".flac", ".opus"});
    return std::ranges::count(kEndings, endingOf(name)) > 0;
}

Result<void> checkZipName(const std::string& name) {
    const std::string path = zipKey(name);
    if (path.empty() || path.ends_with('/') || leavesArchive(path))
        return badInput("\"{}\" cannot name a file in a zip", name);
    return {};
}

/// A zip being changed. It views the new files until `finish`.
class ZipDraft {
public:
    Result<void> open(ByteView old) {
        zip_error_t error;
        zip_error_init(&error);
        // libzip 1.7 frees a borrowed buffer when it reuses the start of the old zip, so it gets one of its own.
        void* copy = old.empty() ? nullptr : std::malloc(old.size());
        if (copy)
            std::memcpy(copy, old.data(), old.size());
        buffer_.reset(zip_source_buffer_create(copy, old.size(), 1, &error));
        if (!buffer_)
            std::free(copy);
        else
            zip_.reset(zip_open_from_source(buffer_.get(), old.empty() ? ZIP_TRUNCATE : 0, &error));
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        if (!zip_)
            return badInput("the zip cannot be read: {}", cause);
        zip_source_keep(buffer_.get());
        for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index)
            if (const char* name = zip_get_name(zip_.get(), index, 0))
                entries_[zipKey(name)] = index;
        return {};
    }

    bool has(const std::string& name) const { return entries_.contains(zipKey(name)); }

    Result<void> remove(const std::string& name) {
        return take(name).and_then([&](zip_uint64_t index) { return check(zip_delete(zip_.get(), index), name); });
    }

    Result<void> rename(const std::string& from, const std::string& to) {
        return checkZipName(to).and_then([&] { return take(from); }).and_then([&](zip_uint64_t index) -> Result<void> {
            if (!entries_.emplace(zipKey(to), index).second)
                return refused("the zip has a file {} already", to);
            return check(zip_file_rename(zip_.get(), index, to.c_str(), ZIP_FL_ENC_GUESS), to);
        });
    }

    Result<void> write(const ZipFile& file, Stamp stamp) {
        if (const Result<void> named = checkZipName(file.name); !named)
            return named;
        Source source(zip_source_buffer(zip_.get(), file.data.data(), file.data.size(), 0));
        const auto old = entries_.find(zipKey(file.name));
        const zip_int64_t index =
            old == entries_.end() ? add(file.name, source.get(), stamp) : replace(old->second, source.get());
        if (index >= 0)
            std::ignore = source.release(); // The zip owns it now.
        return check(index, file.name);
    }

    Result<Bytes> finish() {
        if (zip_close(zip_.get()) < 0)
            return badInput("the zip cannot be packed: {}", zip_strerror(zip_.get()));
        std::ignore = zip_.release();
        // libzip deletes a zip without files. What stands for one is the record that ends every zip.
        constexpr std::size_t kEndRecordSize = 22;
        Bytes bytes = "PK\5\6";
        bytes.resize(kEndRecordSize);
        zip_stat_t packed;
        if (zip_source_stat(buffer_.get(), &packed) < 0 || packed.size == 0)
            return bytes;
        if (packed.size > kMaxFileSize)
            return refused("the zip would take {} MiB, and the limit is {} MiB", packed.size / kMebibyte,
                           kMaxFileSize / kMebibyte);
        bytes.resize(packed.size);
        if (zip_source_open(buffer_.get()) < 0 ||
            zip_source_read(buffer_.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
            return badInput("the zip cannot be packed: {}", zip_error_strerror(zip_source_error(buffer_.get())));
        return bytes;
    }

    Result<Bytes> finishUnless(std::stop_token& stop) {
        const auto isStopped = [](zip_t*, void* token) -> int {
            return static_cast<std::stop_token*>(token)->stop_requested();
        };
        zip_register_cancel_callback_with_state(zip_.get(), isStopped, nullptr, &stop);
        Result<Bytes> bytes = finish();
        return stop.stop_requested() ? refused("writing was cancelled") : std::move(bytes);
    }

private:
    using Source = std::unique_ptr<zip_source_t, decltype([](zip_source_t* source) { zip_source_free(source); })>;
    using Handle = std::unique_ptr<zip_t, decltype([](zip_t* zip) { zip_discard(zip); })>;

    Result<void> check(zip_int64_t status, const std::string& name) {
        if (status < 0)
            return badInput("{}: {}", name, zip_strerror(zip_.get()));
        return {};
    }

    Result<zip_uint64_t> take(const std::string& name) {
        const auto entry = entries_.extract(zipKey(name));
        if (!entry)
            return badInput("the zip has no file {}", name);
        return entry.mapped();
    }

    zip_int64_t add(const std::string& name, zip_source_t* source, Stamp stamp) {
        const zip_int64_t index = zip_file_add(zip_.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0)
            return index;
        entries_[zipKey(name)] = index;
        zip_file_set_external_attributes(zip_.get(), index, 0, ZIP_OPSYS_UNIX, kPlainFileMode);
        zip_set_file_compression(zip_.get(), index, isCompressed(name) ? ZIP_CM_STORE : ZIP_CM_DEFLATE, kDeflateLevel);
        if (stamp == Stamp::Fixed)
            zip_file_set_dostime(zip_.get(), index, kFixedDosTime, kFixedDosDate, 0);
        return index;
    }

    zip_int64_t replace(zip_uint64_t index, zip_source_t* source) {
        // They hold the old time, which unpackers prefer to the new one.
        zip_file_extra_field_delete(zip_.get(), index, ZIP_EXTRA_FIELD_ALL, ZIP_FL_CENTRAL | ZIP_FL_LOCAL);
        return zip_file_replace(zip_.get(), index, source, 0) < 0 ? -1 : static_cast<zip_int64_t>(index);
    }

    Source buffer_;
    Handle zip_;
    std::map<std::string, zip_uint64_t> entries_;
};

} // namespace

Result<Bytes> newZip(std::span<const ZipFile> files, std::stop_token stop) {
    ZipDraft zip;
    Result<void> done = zip.open({});
    for (const ZipFile& file : files) {
        if (zip.has(file.name))
            return refused("the zip would have two files {}", file.name);
        done = done.and_then([&] { return zip.write(file, Stamp::Fixed); });
    }
    return done.and_then([&] { return zip.finishUnless(stop); });
}

Result<Bytes> zipWith(ByteView old, const ZipChanges& changes) {
    ZipDraft zip;
    Result<void> done = zip.open(old);
    for (const std::string& name : changes.removed)
        done = done.and_then([&] { return zip.remove(name); });
    for (const ZipChanges::Rename& rename : changes.renamed)
        done = done.and_then([&] { return zip.rename(rename.from, rename.to); });
    for (const ZipFile& file : changes.written)
        done = done.and_then([&] { return zip.write(file, Stamp::Now); });
    return done.and_then([&] { return zip.finish(); });
}

} // namespace sw::formats
