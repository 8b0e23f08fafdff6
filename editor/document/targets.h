// The user's choices of game and port: for a document, for a WAD, which cannot hold one, and for new levels.
#pragma once

#include "document/workspace.h"

namespace sw::editor {

/// An undo step of the active sector level, whose outcome new levels start with. An empty name leaves that one as it
/// is.
void tellTarget(Workspace& workspace, const std::string& game, const std::string& port);

/// Empty, and told as the last choice was, if there has been one.
SectorLevel newSectorLevel();

/// A map of the WAD at `path`, told as was last chosen for that file.
Level withRememberedTarget(Level map, const QString& path);

/// Makes what a WAD's map is told the choice for its file, and for the file's other open maps.
void shareTarget(const Workspace& workspace, const Document& map);

} // namespace sw::editor
