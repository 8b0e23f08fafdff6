// Reads the resources of a level for the window, where a file that is missing or damaged must not cost the others.
#pragma once

#include "document/workspace.h"
#include "formats/assets/resource_stack.h"
#include "formats/warnings.h"

namespace sw::editor {

/// It owns all that it uses, so the functions that take it may run on any thread.
struct StackRequest {
    std::string path;                               ///< Of the level's file. It may be empty.
    std::shared_ptr<const formats::LevelFile> file; ///< As it was read. If it is null, `path` is read.
    std::string game;
    formats::ResourceChoice choice; ///< With the usual IWAD, where none is told.
};

/// For a level of the file at `path`. `file` may be null.
StackRequest stackRequestFor(const Workspace& workspace, const QString& path,
                             const std::shared_ptr<const formats::LevelFile>& file, const Level& level);
StackRequest stackRequestOf(const Workspace& workspace, const Document& document);

struct StackRead {
    std::shared_ptr<const Assets> assets = std::make_shared<Assets>();
    formats::Warnings leftOut; ///< Why, for each resource that is.
    std::string iwadFault;     ///< Why the IWAD gave way to the installed one, if it did.
};

StackRead readStack(const StackRequest& request);
/// Empty if `shown` is still what that would give.
std::optional<StackRead> rereadStack(const StackRequest& request, const Assets& shown);

/// Gives the document new resources, and so the other maps of its WAD that shared the old ones.
void replaceAssets(const Workspace& workspace, Document& document, const std::shared_ptr<const Assets>& assets);

} // namespace sw::editor
