// Finds the installed IWADs, and the resources that a map is shown with.
#pragma once

#include "level/assets.h"
#include "level/error.h"
#include "level/level.h"

#include <vector>

namespace sw::formats {

class LevelFile;
class Wad;

struct Iwad {
    std::string path;
    std::string game;
};

/// The game whose telltale lumps an IWAD has. Empty for any other WAD.
std::string gameOf(const Wad& wad);
/// The same of a file, which is not read whole.
std::string gameOf(const std::string& path);

/// DOOMWADDIR, those of DOOMWADPATH, then the usual ones, which follow XDG_DATA_HOME and XDG_DATA_DIRS.
std::vector<std::string> iwadFolders();

/// The IWADs of known games in these folders, each once. Within a folder, the main games come first.
std::vector<Iwad> findIwads(const std::vector<std::string>& folders = iwadFolders());

/// The first of that game, or else of its family.
std::optional<Iwad> iwadFor(std::string_view game, std::span<const Iwad> iwads);

/// The game that a level is for. A maze is exported for the usual one.
std::string gameOf(const Level& level);

/// For a brief use, an installed IWAD is mapped instead of read.
enum class Use : std::uint8_t { Lasting, Brief };

/// The resources for a map of `file`, which may be null or of any format. A WAD's own lie over those of the IWAD at
/// `chosen`. With none chosen, an IWAD stands alone, and any other file gets the installed one of `game`.
/// Never null: with no IWAD there may be no resources in it.
Result<std::shared_ptr<const Assets>> resourcesFor(const LevelFile* file, std::string_view game,
                                                   const std::string& chosen = {}, Use use = Use::Lasting);

} // namespace sw::formats
