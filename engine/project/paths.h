// Paths as a project stores them: relative to its folder and with forward slashes, so that the folder can move.
#pragma once

#include <string>

namespace sw::project {

/// Absolute, and with its links followed as far as it exists.
std::string realPath(const std::string& path);
/// The real folder of a file.
std::string folderOf(const std::string& path);

/// `folder` is a real path. A backslash counts as a slash, and a name that is missing is taken in another letter case.
std::string resolvedPath(std::string stored, const std::string& folder);
/// The way from `folder`, which is a real path, that leaves it least. Links are followed only where that helps.
std::string storedPath(const std::string& path, const std::string& folder);

/// Whether `path` is `folder` or lies in it, once the links of both are followed.
bool liesIn(const std::string& path, const std::string& folder);

} // namespace sw::project
