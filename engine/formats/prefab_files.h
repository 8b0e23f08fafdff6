// The prefabs that ship with the programs. Like a user's own, each is a `.level`.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::formats {

/// In alphabetical order, such as "spiral-stairs".
std::vector<std::string_view> builtInPrefabNames();

/// For any other name, the error lists them.
Result<SectorLevel> builtInPrefab(std::string_view name);

} // namespace sw::formats
