// The user's choices of game and port: for a document, for a WAD, which cannot hold one, and for new levels.
#pragma once

#include "document/workspace.h"

namespace sw::editor {

/// An undo step of the active sector level, whose outcome new levels start with. An empty name leaves that one as it
/// is. For a level of the project, it changes the project instead.
void tellTarget(Workspace& workspace, const std::string& game, const std::string& port);

/// Empty, and told as the last choice was, if there has been one.
SectorLevel newSectorLevel();

/// Makes them the choice that new levels start with.
void rememberForNewLevels(const std::string& game, const std::string& port);

/// A map of the WAD, told as was last chosen for that file or for the mod that it is in.
Level withRememberedTarget(Level map, const formats::LevelFile& wad);

/// Makes what a WAD's map is told the choice for its file or mod, and for the other open maps of that.
void shareTarget(const Workspace& workspace, const Document& map);

} // namespace sw::editor
