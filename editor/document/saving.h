// Saves and exports documents. The open maps of a WAD are saved together.
#pragma once

#include "document/workspace.h"
#include "formats/output.h"

namespace sw::editor {

/// The committed level as it is written, under the title that it has in a pack's menu.
formats::OutputLevel outputOf(const Document& document);

/// Of a file or a folder. One that is marked read-only is so even for root.
bool isWritable(const QString& path);
/// Whether it is a map of a game's IWAD, which is never written to.
bool isInGame(const Document& document);
bool isInZip(const Document& document);
/// Whether Save has a file that it may replace.
bool canSaveInPlace(const Document& document);
bool isWadPath(const QString& path);

using Write = std::function<Result<formats::Warnings>(const std::stop_token&)>;
/// Runs the slow part of a save or an export, on any thread, and returns once it has ended.
using WriteRunner = std::function<Result<formats::Warnings>(const Write&)>;

inline Result<formats::Warnings> runAtOnce(const Write& write) {
    return write({});
}

/// To a `.level`, which takes a map out of its WAD, or to a `.wad`, to which all open maps of the WAD then belong.
/// From a zip, a `.pk3` takes a copy of all of it. From a game, only this map and the edited ones go into the `.wad`,
/// which may be one that is open. A WAD that is replaced is backed up. The caller has asked about `changedOnDisk`.
Result<formats::Warnings> save(const Workspace& workspace, Document& document, const QString& path,
                               const WriteRunner& run = runAtOnce);

/// What an export to `path` would destroy besides an earlier export, such as "holds 9 maps". Empty if nothing.
/// `source` is the file that the level came from.
std::string lostByExport(const formats::OutputLevel& level, const QString& source, const QString& path);

/// What an export to a `.h` holds.
enum class HeaderContent { Pack, PlainTables };

/// Writes the level alone, and leaves the document as it is. `converted` stands in for its level.
Result<formats::Warnings> exportLevel(const Workspace& workspace, const Document& document, const QString& path,
                                      const std::optional<Level>& converted, const WriteRunner& run = runAtOnce,
                                      HeaderContent header = HeaderContent::Pack, int cellPixels = 1);

} // namespace sw::editor
