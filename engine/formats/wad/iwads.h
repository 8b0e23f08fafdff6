// Finds the installed IWADs, and the resources that a map is shown with.
#pragma once

#include "level/assets.h"
#include "level/error.h"

#include <vector>

namespace sw::formats {

class LevelFile;

struct Iwad {
    std::string path;
    bool episodes = false; ///< Its maps are ExMy, and not MAPxx.
};

/// DOOMWADDIR, those of DOOMWADPATH, then the usual ones, which follow XDG_DATA_HOME and XDG_DATA_DIRS.
std::vector<std::string> iwadFolders();

/// The IWADs of Doom's games in these folders, each once. Within a folder, the main games come first.
std::vector<Iwad> findIwads(const std::vector<std::string>& folders = iwadFolders());

/// The first whose maps are named as `map` is, or else the first of all. A name that is not ExMy counts as MAPxx.
std::optional<Iwad> iwadFor(std::string_view map, std::span<const Iwad> iwads);

/// The resources for a map of `file`, which may be null or of any format. A WAD's own lie over those of the IWAD at
/// `chosen`. With none chosen, an IWAD stands alone, and any other file gets the installed one that suits `map`.
/// Never null: with no IWAD there may be no resources in it.
Result<std::shared_ptr<const Assets>> resourcesFor(const LevelFile* file, std::string_view map,
                                                   const std::string& chosen = {});

} // namespace sw::formats
