// All of a maze but its cells, as JSON in the keys of a `.level`. Tiled's maps and pictures carry it as one text.
#pragma once

#include "level/error.h"
#include "level/level.h"

namespace sw::formats {

struct MazeSettings {
    std::string name;
    MazeRules rules;
    std::vector<StartNumber> startNumbers;
};

/// What the property or the text is called in those files.
inline constexpr std::string_view kMazeSettingsKey = "sectorwright";

Result<MazeSettings> parseMazeSettings(std::string_view text);

/// On one line. `level` is a maze.
std::string mazeSettingsText(const Level& level);

} // namespace sw::formats
