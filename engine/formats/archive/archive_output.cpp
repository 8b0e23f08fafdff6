#include "formats/archive/archive_output.h"

#include "formats/archive/archive.h"
#include "formats/archive/zip_paths.h"
#include "formats/archive/zip_writer.h"
#include "formats/assets/namespaces.h"
#include "formats/backups.h"
#include "formats/files.h"
#include "formats/wad/wad_writer.h"

#include <filesystem>
#include <map>

namespace sw::formats {
namespace {

/// By their paths from the archive's root.
using NewFiles = std::map<std::string, Bytes>;

std::vector<ZipFile> zipFilesOf(const NewFiles& files) {
    std::vector<ZipFile> views;
    for (const auto& [name, bytes] : files)
        views.push_back({name, bytes});
    return views;
}

Result<Bytes> packFolder(const std::string& folder, NewFiles files, const std::string& output) {
    const auto archive = Archive::open(folder);
    if (!archive)
        return failure(archive);
    std::uint64_t size = 0;
    for (const ArchivedFile& file : (*archive)->files()) {
        const std::string place = (*archive)->placeOf(file);
        if (files.contains(file.path) || isLitter(file.path) || sameFile(place, output) ||
            sameFile(place, output + ".lock"))
            continue;
        size += file.size;
        if (size > kMaxFileSize)
            return refused("{}: its files come to more than the limit of {} MiB", folder, kMaxFileSize / kMebibyte);
        Result<Bytes> bytes = (*archive)->read(file);
        if (!bytes)
            return bytes;
        files[file.path] = std::move(*bytes);
    }
    return newZip(zipFilesOf(files));
}

Result<void> copyFolder(const std::string& folder, const NewFiles& files, const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::relative(fs::absolute(path, error), folder, error).string().append("/").starts_with("../"))
        return badInput("{}: a folder cannot be copied into itself", path);
    if (fs::exists(path, error) && !fs::is_empty(path, error))
        return badInput("{}: it is not empty; write to a new folder, or to a .pk3", path);
    fs::copy(folder, path, fs::copy_options::recursive, error);
    if (error)
        return badInput("{}: cannot be written: {}", path, error.message());
    Result<void> written;
    for (const auto& file : files)
        written = written.and_then([&] { return writeFile(path + '/' + file.first, file.second); });
    return written;
}

Result<void> writeCopy(const std::string& archive, const NewFiles& files, const std::string& path,
                       const std::stop_token& stop) {
    std::error_code missing;
    const bool fromFolder = std::filesystem::is_directory(archive, missing);
    const bool toFolder = std::filesystem::is_directory(path, missing) ||
                          (!hasZipEnding(path) && !std::filesystem::exists(path, missing));
    if (toFolder && !fromFolder)
        return badInput("{}: a zip is written as a zip; end the name in .pk3", path);
    if (toFolder)
        return copyFolder(archive, files, path);
    const auto changed = [&](const Bytes& old) { return zipWith(old, {.written = zipFilesOf(files)}); };
    const Result<Bytes> zip = fromFolder ? packFolder(archive, files, path) : readFile(archive).and_then(changed);
    return zip ? writeWithBackup(path, *zip, stop) : failure(path, zip);
}

} // namespace

std::vector<MapsOfWad> mapsByWad(const LevelFile& archive, std::span<const ReplacedMap> maps) {
    std::vector<MapsOfWad> wads;
    for (ReplacedMap map : maps) {
        const MapSource source = *archive.sourceOf(map.index);
        map.index = *source.index;
        auto known = std::ranges::find(wads, source.file.wad(), [](const MapsOfWad& each) { return each.wad.wad(); });
        if (known == wads.end())
            known = wads.insert(known, {source.file});
        known->maps.push_back(std::move(map));
    }
    return wads;
}

bool isArchiveOutput(const LevelFile& archive, const std::string& path) {
    std::error_code missing;
    return archive.format() == LevelFile::Format::Archive &&
           (hasZipEnding(path) || endingOf(path).empty() || sameFile(archive.path(), path) ||
            std::filesystem::is_directory(path, missing));
}

Result<Warnings> writeArchiveWith(const std::string& archive, std::span<const MapsOfWad> wads, const std::string& path,
                                  const std::stop_token& stop) {
    Warnings warnings;
    NewFiles files;
    for (const auto& [wad, maps] : wads) {
        Result<Bytes> bytes = wadWith(wad, maps, warnings, stop);
        if (!bytes)
            return failure(wad.path(), bytes);
        if (*bytes != wad.wad()->bytes())
            files[std::filesystem::path(wad.path()).lexically_relative(archive).string()] = std::move(*bytes);
    }
    return writeCopy(archive, files, path, stop).map([&] { return warnings; });
}

} // namespace sw::formats
