#include "formats/archive/zip_paths.h"

#include "formats/archive/archive.h"
#include "formats/files.h"

#include <filesystem>

namespace sw::formats {

std::optional<ZipPath> splitZipPath(const std::string& path) {
    std::error_code missing;
    std::filesystem::path zip = path;
    while (zip.has_relative_path() && !std::filesystem::exists(zip, missing))
        zip = zip.parent_path();
    const std::size_t entry = path.find_first_not_of('/', zip.string().size());
    if (entry == std::string::npos || !std::filesystem::is_regular_file(zip, missing) || !Archive::isAt(zip.string()))
        return std::nullopt;
    return ZipPath{zip.string(), path.substr(entry)};
}

std::string fileOnDisk(const std::string& path) {
    const std::optional<ZipPath> inZip = splitZipPath(path);
    return inZip ? inZip->zip : path;
}

bool fileExists(const std::string& path) {
    if (const std::optional<ZipPath> inZip = splitZipPath(path)) {
        const auto zip = Archive::open(inZip->zip);
        return !zip || (*zip)->find(inZip->entry);
    }
    std::error_code missing;
    return std::filesystem::is_regular_file(path, missing);
}

Result<Bytes> readFromZip(const ZipPath& path, std::size_t maxSize) {
    if (leavesArchive(path.entry))
        return badInput("{}: the name {} leads out of the archive", path.zip, path.entry);
    return Archive::open(path.zip).and_then([&](const std::shared_ptr<const Archive>& zip) -> Result<Bytes> {
        const std::optional<ArchivedFile> file = zip->find(path.entry);
        if (!file)
            return badInput("{}: the archive has no file {}", path.zip, path.entry);
        return zip->read(*file, std::min(maxSize, kMaxArchivedFileSize));
    });
}

bool hasZipEnding(const std::string& path) {
    const std::string ending = endingOf(path);
    return ending == ".pk3" || ending == ".zip" || ending == ".pke" || ending == ".ipk3";
}

} // namespace sw::formats
