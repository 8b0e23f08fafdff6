#include "document/open_files.h"

#include "formats/archive/archived_maps.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/wad/wad.h"

#include <QFileInfo>

namespace sw::editor {

std::string homeOf(const formats::LevelFile& wad) {
    const bool inMod = !wad.mod().empty() && (formats::isInMapsFolder(wad.path()) || formats::splitZipPath(wad.path()));
    return inMod ? wad.mod() : wad.path();
}

Origin originIn(const std::shared_ptr<const formats::LevelFile>& wad, std::optional<std::size_t> map,
                const std::string& name, std::shared_ptr<const Assets> assets) {
    const QFileInfo file(QString::fromStdString(wad->path()));
    const QString home = QFileInfo(QString::fromStdString(homeOf(*wad))).fileName();
    return {QString("%1 · %2").arg(QString::fromStdString(name), home),
            file.absoluteFilePath(),
            file.absoluteFilePath(),
            std::move(assets),
            wad,
            map,
            std::hash<formats::ByteView>()(wad->wad()->bytes())};
}

std::optional<std::size_t> placeOfMap(const formats::LevelFile& wad, const std::string& name,
                                      std::optional<std::size_t> old) {
    if (old && *old < wad.levels().size() && wad.levels()[*old].name == name)
        return old;
    const Result<std::size_t> found = wad.find(name);
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<Document*> documentsOfFile(const Workspace& workspace, const Document& document) {
    std::vector<Document*> found;
    for (const auto& each : workspace.documents())
        if (each.get() == &document || (document.origin().wad && each->origin().wad == document.origin().wad))
            found.push_back(each.get());
    return found;
}

Document* documentAt(const Workspace& workspace, const QString& path) {
    for (const auto& each : workspace.documents())
        if (const QString& own = each->origin().savePath;
            !own.isEmpty() && (own == path || formats::sameFile(own.toStdString(), path.toStdString())))
            return each.get();
    return nullptr;
}

std::vector<Document*> documentsInZip(const Workspace& workspace, const QString& path) {
    std::vector<Document*> found;
    for (const auto& each : workspace.documents())
        if (const auto place = formats::splitZipPath(each->origin().savePath.toStdString());
            place && formats::sameFile(place->zip, path.toStdString()))
            found.push_back(each.get());
    return found;
}

SharedFile sharedWad(const Workspace& workspace, const formats::LevelFile& wad) {
    const Document* holder = documentAt(workspace, QString::fromStdString(wad.path()));
    return holder && holder->origin().wad ? holder->origin().wad : std::make_shared<const formats::LevelFile>(wad);
}

void moveTo(Document& document, const SharedFile& wad, std::optional<std::size_t> map) {
    const std::string name = map ? wad->levels()[*map].name : document.committed().name;
    document.relocate(originIn(wad, map, name, document.origin().assets), name);
}

std::vector<formats::ReplacedMap> unsavedMaps(const Workspace& workspace, const Document& document) {
    std::vector<formats::ReplacedMap> maps;
    for (const Document* each : documentsOfFile(workspace, document))
        if (each->modified())
            maps.push_back({each->origin().map.value_or(formats::ReplacedMap::kAdded), each->committed()});
    return maps;
}

} // namespace sw::editor
