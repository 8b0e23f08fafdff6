// A maze's times and extras in a `.level`.
#pragma once

#include "common/arcade_settings.h"
#include "formats/text/json_fields.h"

#include <string>

namespace sw::formats {

/// The first version of the format that has them.
inline constexpr int kArcadeLevelVersion = 4;

/// What is left out stays as it is in `rules`. A fault waits in `top`.
void readArcadeSettings(JsonFields& top, MazeRules& rules);

/// The keys and their values, each after a comma.
std::string arcadeText(const MazeRules& rules);

} // namespace sw::formats
