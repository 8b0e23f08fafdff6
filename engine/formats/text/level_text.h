// The `.level` format: JSON with one record a line. docs/formats.md describes it.
#pragma once

#include "level/error.h"
#include "level/level.h"

namespace sw::formats {

inline constexpr std::string_view kLevelFormatName = "sectorwright-level";
/// The newest. A level is written as the oldest version that holds all of it.
inline constexpr int kLevelVersion = 4;

/// `text` is UTF-8. Errors name the place in it.
Result<Level> parseLevel(std::string text);

/// Refuses only a level that is past the limits of `parseLevel`.
Result<std::string> levelText(const Level& level);

} // namespace sw::formats
