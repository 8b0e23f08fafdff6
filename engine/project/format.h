// What the reader and the writer of a `.swproject` agree on.
#pragma once

#include "formats/limits.h"

#include <string_view>

namespace sw::project {

inline constexpr std::string_view kFormatName = "sectorwright-project";
inline constexpr int kVersion = 1;

inline constexpr std::size_t kMaxProjectSize = formats::kMebibyte;
inline constexpr std::size_t kMaxLevels = 1000;
inline constexpr std::size_t kMaxResources = 256;
inline constexpr std::size_t kMaxArguments = 256;
inline constexpr std::size_t kMaxPathSize = 4096;

} // namespace sw::project
