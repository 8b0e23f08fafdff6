#include "project/paths.h"

#include <QString>

#include <algorithm>
#include <filesystem>

namespace sw::project {
namespace {

namespace fs = std::filesystem;

/// As many as Linux follows.
constexpr int kMostLinks = 40;

fs::path absoluteAndNormal(const fs::path& path) {
    std::error_code ignored;
    const fs::path normal = fs::absolute(path, ignored).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

/// The first in the alphabet of the entries that differ from `name` in letter case alone. Empty if there is none.
fs::path inOtherCase(const fs::path& folder, const fs::path& name) {
    const QString wanted = QString::fromStdString(name.string());
    fs::path found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path other = entry->path().filename();
        const bool matches = wanted.compare(QString::fromStdString(other.string()), Qt::CaseInsensitive) == 0;
        if (matches && (found.empty() || other < found))
            found = other;
    }
    return found;
}

std::ptrdiff_t stepsUp(const fs::path& relative) {
    return std::ranges::count(relative, fs::path(".."));
}

} // namespace

std::string realPath(const std::string& path) {
    std::error_code error;
    fs::path real = fs::absolute(path, error);
    // A link to a file that does not exist yet is followed by a write, but not by `weakly_canonical`.
    for (int links = 0; links < kMostLinks && fs::is_symlink(real, error); ++links)
        real = real.parent_path() / fs::read_symlink(real, error);
    const fs::path canonical = fs::weakly_canonical(real, error);
    return absoluteAndNormal(error ? real : canonical).string();
}

std::string folderOf(const std::string& path) {
    return fs::path(realPath(path)).parent_path().string();
}

std::string resolvedPath(std::string stored, const std::string& folder) {
    std::ranges::replace(stored, '\\', '/');
    fs::path resolved;
    bool found = true;
    for (const fs::path& name : absoluteAndNormal(fs::path(folder) / stored)) {
        std::error_code ignored;
        if (found && !fs::exists(fs::symlink_status(resolved / name, ignored))) {
            const fs::path other = inOtherCase(resolved, name);
            found = !other.empty();
            resolved /= found ? other : name;
        } else {
            resolved /= name;
        }
    }
    return resolved.string();
}

std::string storedPath(const std::string& path, const std::string& folder) {
    const fs::path whole = absoluteAndNormal(path);
    fs::path best = whole.lexically_relative(folder);
    fs::path start;
    for (const fs::path& name : whole) {
        start /= name;
        std::error_code ignored;
        if (stepsUp(best) == 0 || !fs::exists(start, ignored))
            break;
        const fs::path followed = absoluteAndNormal(realPath(start.string()) / whole.lexically_relative(start));
        if (const fs::path other = followed.lexically_relative(folder); stepsUp(other) < stepsUp(best))
            best = other;
    }
    return best.generic_string();
}

bool liesIn(const std::string& path, const std::string& folder) {
    return stepsUp(fs::path(realPath(path)).lexically_relative(realPath(folder))) == 0;
}

} // namespace sw::project
