// Which documents belong to which file. The maps of a WAD are a document each.
#pragma once

#include "document/workspace.h"
#include "formats/output.h"

namespace sw::editor {

using SharedFile = std::shared_ptr<const formats::LevelFile>;

/// What the user knows a WAD's maps to be in: the zip around it, the mod whose `maps` folder it is in, or else itself.
std::string homeOf(const formats::LevelFile& wad);

/// Of a map of the WAD at `wad->path()`.
Origin originIn(const std::shared_ptr<const formats::LevelFile>& wad, std::optional<std::size_t> map,
                const std::string& name, std::shared_ptr<const Assets> assets);

/// The index of the map of that name, which is `old` if that still fits.
std::optional<std::size_t> placeOfMap(const formats::LevelFile& wad, const std::string& name,
                                      std::optional<std::size_t> old);

/// The open maps of the document's WAD, in the order of their tabs. Any other document stands alone.
std::vector<Document*> documentsOfFile(const Workspace& workspace, const Document& document);

/// One that is saved in this file, by whatever link. Null if there is none.
Document* documentAt(const Workspace& workspace, const QString& path);

/// Those that are saved anywhere in this zip.
std::vector<Document*> documentsInZip(const Workspace& workspace, const QString& path);

/// The copy of `wad` that open documents share, or else a new one.
SharedFile sharedWad(const Workspace& workspace, const formats::LevelFile& wad);

/// Ties a document to a map of `wad`, whose name it takes. With no `map`, it keeps its own.
void moveTo(Document& document, const SharedFile& wad, std::optional<std::size_t> map);

/// What saving would change in the document's WAD.
std::vector<formats::ReplacedMap> unsavedMaps(const Workspace& workspace, const Document& document);

} // namespace sw::editor
