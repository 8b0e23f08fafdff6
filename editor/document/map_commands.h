// Puts a level into a WAD, and renames, copies and removes maps. Each is written at once. The other open maps of the
// WAD follow the file, and keep their unsaved edits.
#pragma once

#include "document/open_files.h"
#include "document/saving.h"

namespace sw::editor {

/// The WAD in the `maps` folder of a zip or a folder that ports take for the map of this name. It need not exist.
Result<SharedFile> wadForMap(const Workspace& workspace, const std::string& mod, const std::string& name);

/// `level` is the document's under its new name, perhaps converted. It replaces the map of that name, or is added.
/// The document then holds it, and belongs to the WAD.
Result<formats::Warnings> saveIntoWad(const Workspace& workspace, Document& document, const Level& level,
                                      const SharedFile& wad, const WriteRunner& run = runAtOnce);

/// The copy has the document's unsaved edits too. `name` is free.
Result<formats::Warnings> copyMap(const Workspace& workspace, const Document& document, const std::string& name,
                                  const SharedFile& wad, const WriteRunner& run = runAtOnce);
Result<formats::Warnings> renameMap(const Workspace& workspace, Document& document, const std::string& name,
                                    const WriteRunner& run = runAtOnce);
/// Closes the document.
Result<formats::Warnings> removeMap(Workspace& workspace, Document& document, const WriteRunner& run = runAtOnce);

} // namespace sw::editor
