// How much a file may hold. Past these it is refused before any work is done on it.
#pragma once

#include <cstddef>

namespace sw::formats {

inline constexpr std::size_t kMebibyte = 1 << 20;
inline constexpr std::size_t kMaxFileSize = 1024 * kMebibyte;
/// Of a `.level` or an edit script.
inline constexpr std::size_t kMaxTextSize = 128 * kMebibyte;
/// Of a maze in another program's format, and of C source.
inline constexpr std::size_t kMaxMazeFileSize = 16 * kMebibyte;
inline constexpr std::size_t kMaxSourceSize = 2 * kMebibyte;
/// Of each kind in one level. Ids stay below this too.
inline constexpr std::size_t kMaxRecords = 2'000'000;
/// Of JSON arrays and objects.
inline constexpr std::size_t kMaxNesting = 16;
/// Keys count too.
inline constexpr std::size_t kMaxJsonValues = 30'000'000;

} // namespace sw::formats
