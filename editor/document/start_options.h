// The game, port, IWAD and resources that the editor's command line tells the files on it.
#pragma once

#include "document/workspace.h"
#include "formats/assets/resource_stack.h"

namespace sw::editor {

struct StartOptions {
    QStringList files;
    std::string game;
    std::string port;
    formats::ResourceChoice choice; ///< Its paths are absolute.

    bool tellsAnything() const { return !game.empty() || !port.empty() || choice != formats::ResourceChoice(); }
};

/// Refuses a game or a port that no profile has, a file that is missing, and any option beside a project.
Result<void> checkOptions(const StartOptions& options);

/// Calls `open`, which opens the files, and has their levels told as if in the Resources dialog. Without files, it is a
/// new level that is told.
void openWithOptions(Workspace& workspace, const StartOptions& options, const std::function<void()>& open);

} // namespace sw::editor
