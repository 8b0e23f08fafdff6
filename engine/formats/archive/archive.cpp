#include "formats/archive/archive.h"

#include "formats/archive/archive_kinds.h"
#include "level/letters.h"

#include <QFile>

#include <filesystem>

namespace sw::formats {

Result<std::shared_ptr<const Archive>> Archive::open(const std::string& path, const Folders& listed) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored))
        return openZip(path);
    return openFolder(path.substr(0, std::max<std::size_t>(path.find_last_not_of('/') + 1, 1)), listed);
}

bool Archive::isAt(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored))
        return std::filesystem::is_directory(path, ignored);
    QFile file{std::filesystem::path(path)};
    return file.open(QIODevice::ReadOnly) && hasSignature(file.read(4).toStdString());
}

void Archive::setFiles(std::vector<ArchivedFile> files) {
    std::vector<std::pair<std::string, std::size_t>> order;
    order.reserve(files.size());
    for (const ArchivedFile& file : files)
        order.emplace_back(toLower(file.path), order.size());
    std::ranges::sort(order);
    for (auto& [key, place] : order) {
        keys_.push_back(std::move(key));
        files_.push_back(std::move(files[place]));
    }
}

std::optional<ArchivedFile> Archive::find(std::string_view path) const {
    if (leavesArchive(path))
        return std::nullopt;
    const std::string key = withForwardSlashes(toLower(path));
    // Of two that differ only in their letter case, ports take the last.
    const auto after = std::ranges::upper_bound(keys_, key);
    if (after != keys_.begin() && *(after - 1) == key)
        return files_[after - keys_.begin() - 1];
    return findUnlisted(key);
}

std::string withForwardSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

bool leavesArchive(std::string_view path) {
    const std::string fenced = '/' + withForwardSlashes(std::string(path)) + '/';
    return fenced.starts_with("//") || fenced.find("/../") != std::string::npos;
}

std::uint64_t stampOfFile(const std::string& path) {
    std::error_code gone;
    const auto time = std::filesystem::last_write_time(path, gone).time_since_epoch().count();
    return std::hash<std::string>()(fmt::format("{} {} {}", path, std::filesystem::file_size(path, gone), time));
}

} // namespace sw::formats
