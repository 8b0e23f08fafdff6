#include "formats/archive/archive_kinds.h"
#include "formats/files.h"
#include "level/letters.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace sw::formats {
namespace {

/// One folder, without those below it. Paths are from the archive's root, and those of folders end in "/".
struct FolderContent {
    std::vector<ArchivedFile> files;
    std::vector<std::string> folders;
    std::uint64_t stamp = 0;
    std::error_code error;

    FolderContent(const std::string& root, const std::string& folder) {
        std::filesystem::directory_iterator entry(root + '/' + folder, error);
        for (; !error && entry != end(entry) && count() <= kMaxArchiveFiles; entry.increment(error)) {
            const std::string name = entry->path().filename().string();
            std::error_code gone;
            if (name.starts_with('.'))
                continue;
            if (entry->is_directory(gone)) {
                folders.push_back(folder + name + '/');
            } else if (entry->is_regular_file(gone)) {
                files.push_back({folder + name, entry->file_size(gone)});
                stamp += stampOfFile(entry->path().string());
            }
        }
        // The system's order is arbitrary.
        std::ranges::sort(files, {}, &ArchivedFile::path);
        std::ranges::sort(folders);
    }

    std::size_t count() const { return files.size() + folders.size(); }
};

struct FolderListing {
    std::vector<ArchivedFile> files;
    std::vector<std::string> problems;
    std::uint64_t stamp = 0;
};

Result<FolderListing> listFolders(const std::string& root, const Archive::Folders& listed) {
    FolderListing listing;
    std::vector<std::string> waiting{""};
    std::set<std::filesystem::path> seen; // Links may lead in a circle.
    std::size_t count = 0;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const std::string folder = waiting[next];
        std::error_code gone;
        if (!seen.insert(std::filesystem::canonical(std::filesystem::path(root) / folder, gone)).second)
            continue;
        const FolderContent content(root, folder);
        if (content.error && folder.empty())
            return badInput("{}: cannot be read: {}", root, content.error.message());
        if (content.error)
            listing.problems.push_back(fmt::format("{}/{}: cannot be read: {}", root, folder, content.error.message()));
        count += content.count();
        if (count > kMaxArchiveFiles)
            return badInput("{}: the folder has more than the limit of {} files", root, kMaxArchiveFiles);
        listing.files.insert(listing.files.end(), content.files.begin(), content.files.end());
        listing.stamp += content.stamp;
        for (const std::string& below : content.folders)
            if (listed.empty() || std::ranges::count(listed, toLower(below.substr(0, below.find('/')))) > 0)
                waiting.push_back(below);
    }
    return listing;
}

class FolderArchive final : public Archive {
public:
    FolderArchive(const std::string& path, Folders listed, FolderListing listing)
        : Archive(path), listed_(std::move(listed)) {
        problems_ = std::move(listing.problems);
        stamp_ = listing.stamp;
        setFiles(std::move(listing.files));
    }

    bool isFolder() const override { return true; }

    Result<Bytes> read(const ArchivedFile& file, std::size_t maxSize) const override {
        return readFile(placeOf(file), maxSize);
    }

    std::uint64_t stampNow() const override {
        std::uint64_t stamp = listFolders(path(), listed_).value_or(FolderListing{}).stamp;
        const std::scoped_lock lock(mutex_);
        for (const auto& [folder, content] : visited_)
            if (!folder.empty())
                stamp += FolderContent(path(), folder).stamp - content.stamp;
        return stamp;
    }

private:
    std::optional<ArchivedFile> findUnlisted(const std::string& key) const override {
        const std::size_t slash = key.find('/');
        if (listed_.empty() || slash == std::string::npos || std::ranges::count(listed_, key.substr(0, slash)) > 0)
            return std::nullopt;
        const std::scoped_lock lock(mutex_);
        for (std::string folder;;) {
            const FolderContent& content = visited_.try_emplace(folder, path(), folder).first->second;
            if (key.find('/', folder.size()) == std::string::npos) {
                const auto file =
                    std::ranges::find(content.files, key, [](const ArchivedFile& each) { return toLower(each.path); });
                return file == content.files.end() ? std::nullopt : std::optional(*file);
            }
            const auto below = std::ranges::find_if(
                content.folders, [&](const std::string& each) { return key.starts_with(toLower(each)); });
            if (below == content.folders.end())
                return std::nullopt;
            folder = *below;
        }
    }

    Folders listed_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, FolderContent> visited_; ///< On the way to files that were not listed.
};

} // namespace

Result<std::shared_ptr<const Archive>> openFolder(const std::string& path, const Archive::Folders& listed) {
    return listFolders(path, listed).map([&](FolderListing&& listing) -> std::shared_ptr<const Archive> {
        return std::make_shared<FolderArchive>(path, listed, std::move(listing));
    });
}

} // namespace sw::formats
