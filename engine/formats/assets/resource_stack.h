// Which files a map is shown and played with, and in which order.
#pragma once

#include "level/assets.h"
#include "level/error.h"

#include <vector>

namespace sw::formats {

class LevelFile;
class LumpStack;

/// What the user has told.
struct ResourceChoice {
    std::string iwad;                   ///< Empty for the installed one that suits the map.
    std::vector<std::string> resources; ///< WADs, zips and folders. Later ones override earlier ones.

    friend bool operator==(const ResourceChoice&, const ResourceChoice&) = default;
};

/// The folder or zip that a map's file belongs to: the one that it is in by way of a `maps` or `levels` folder, or that
/// it is itself. Otherwise empty.
std::string archiveAround(const std::string& path);

/// The same, but empty for a folder that holds nothing which ports would read.
std::string modAround(const std::string& path);

/// The stack for a map of `file`, which may be null or of any format, from the bottom: the IWAD, the told resources,
/// the mod around the map, and the map's own WAD. Each is there once. With no IWAD chosen, a game stands alone,
/// and any other file gets the installed one of `game`, if there is one.
std::vector<std::string> stackPaths(const LevelFile* file, std::string_view game, const ResourceChoice& choice = {});

/// Lists those files. It fails for one that was told; a guessed one that cannot be read is among its problems.
Result<std::shared_ptr<const LumpStack>> lumpsFor(const LevelFile* file, std::string_view game,
                                                  const ResourceChoice& choice = {});

/// What that stack holds. Never null: with no IWAD there may be no resources in it.
Result<std::shared_ptr<const Assets>> resourcesFor(const LevelFile* file, std::string_view game,
                                                   const ResourceChoice& choice = {});

} // namespace sw::formats
