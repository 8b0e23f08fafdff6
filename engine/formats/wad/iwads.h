// Finds the installed IWADs.
#pragma once

#include "level/level.h"

#include <vector>

namespace sw::formats {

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

} // namespace sw::formats
