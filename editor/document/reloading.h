// Notices that another program has changed an open file, and takes its changes in.
#pragma once

#include "document/workspace.h"
#include "formats/level_file.h"
#include "formats/output.h"

#include <map>

namespace sw::editor {

/// For `Origin::fingerprint`. Zero if the file cannot be read.
std::size_t fingerprintOf(const QString& path);

/// Whether the bytes that were last read or saved have another fingerprint than `now`, which is that of its file.
bool changedOnDisk(const Workspace& workspace, const Document& document, std::size_t now);

/// An open file as it is now.
struct Reread {
    formats::LevelFile file;
    std::size_t fingerprint = 0;
    std::map<std::size_t, Result<Level>> levels; ///< Those that are open, by their index in the file.
};

/// The slow part of a reload. It owns all that it uses, so it may run on any thread and outlive the document.
std::function<Result<Reread>()> rereading(const Workspace& workspace, const Document& document);
/// The unmodified documents of its file take what the file now holds, as an undo step. Modified maps of a WAD keep
/// their edits, and will be saved among its present lumps. The pictures of a WAD's maps are dropped, as they may be
/// old.
Result<void> reload(Workspace& workspace, Document& document, const Reread& now);

} // namespace sw::editor
