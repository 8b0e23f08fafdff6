#include "document/saving.h"

#include "document/open_files.h"
#include "document/reloading.h"
#include "formats/archive/archive_output.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/map_changes.h"
#include "formats/overwriting.h"
#include "formats/plain/plain_header.h"
#include "formats/wad/wad.h"

#include <QFileInfo>

namespace sw::editor {
namespace {

using formats::LevelFile;

void markSavedIn(Document& document, const SharedFile& wad, std::size_t map) {
    const std::string& name = wad->levels()[map].name;
    if (name != document.committed().name)
        moveTo(document, wad, map);
    document.markSaved(originIn(wad, map, name, document.origin().assets));
}

/// Runs `write` while no other editor or command may write to `path`, and reads the WAD that it left into `saved`.
/// The next save starts from that, so a map keeps its edits after its tab is closed. `source` is the WAD that is
/// being saved.
Result<formats::Warnings> writeWad(const std::string& path, const LevelFile& source,
                                   const std::function<Result<formats::Warnings>()>& write, SharedFile& saved) {
    const Result<formats::FileLock> lock = formats::lockForSaving(path, &source);
    if (!lock)
        return failure(lock);
    Result<formats::Warnings> written = write();
    if (!written)
        return written;
    return (path == source.path() ? source.reopen() : LevelFile::open(path)).map([&](const LevelFile& file) {
        saved = std::make_shared<const LevelFile>(file);
        return *written;
    });
}

/// Writes `source` to `path` with `maps` in it. The documents then belong to that file.
Result<formats::Warnings> saveMaps(const SharedFile& source, const std::vector<formats::ReplacedMap>& maps,
                                   const std::vector<Document*>& documents, const std::string& path,
                                   const WriteRunner& run) {
    SharedFile saved;
    Result<formats::Warnings> warnings = run([&](const std::stop_token& stop) {
        return writeWad(
            path, *source, [&] { return formats::writeWadWith(*source, maps, path, formats::Backup::Yes, stop); },
            saved);
    });
    if (!warnings)
        return warnings;
    std::size_t added = source->levels().size();
    for (Document* each : documents) {
        const Origin& old = each->origin();
        const std::string& name = each->committed().name;
        const std::optional<std::size_t> map = old.wad == source ? old.map : placeOfMap(*source, name, {});
        markSavedIn(*each, saved, map ? *map : added++);
    }
    return warnings;
}

/// This map of a game, and its other edited ones.
std::vector<Document*> leavingGame(const Workspace& workspace, const Document& document) {
    std::vector<Document*> maps = documentsOfFile(workspace, document);
    std::erase_if(maps, [&](const Document* each) { return each != &document && !each->modified(); });
    return maps;
}

Result<formats::Warnings> saveAsNewPwad(const std::vector<Document*>& maps, const std::string& path,
                                        const WriteRunner& run) {
    std::vector<formats::OutputLevel> levels;
    for (const Document* each : maps) {
        levels.emplace_back(outputOf(*each)).source->keepsNodes = true;
        levels.back().assets = nullptr; // Only an export copies pictures out of the resources.
    }
    SharedFile saved;
    Result<formats::Warnings> warnings = run([&](const std::stop_token& stop) {
        return writeWad(
            path, levels.front().source->file,
            [&] { return formats::writeLevels(levels, path, formats::Backup::Yes, stop); }, saved);
    });
    for (std::size_t index = 0; warnings && index < maps.size(); ++index)
        markSavedIn(*maps[index], saved, index);
    return warnings;
}

/// Adds maps of a game to the WAD that `holder` is a map of, whose own edits are saved with them.
Result<formats::Warnings> saveIntoOpenPwad(const Workspace& workspace, const std::vector<Document*>& joining,
                                           const Document& holder, const WriteRunner& run) {
    const SharedFile pwad = holder.origin().wad;
    std::vector<Document*> documents = documentsOfFile(workspace, holder);
    std::vector<formats::ReplacedMap> maps = unsavedMaps(workspace, holder);
    for (const Document* each : joining) {
        const Level& level = each->committed();
        if (std::ranges::any_of(documents, [&](const Document* open) { return open->committed().name == level.name; }))
            return refused("{} of {} is open in another tab; close it there, or choose another name", level.name,
                           pwad->path());
        maps.push_back({.index = placeOfMap(*pwad, level.name, {}).value_or(formats::ReplacedMap::kAdded),
                        .level = level,
                        .source = outputOf(*each).source});
    }
    documents.insert(documents.end(), joining.begin(), joining.end());
    return saveMaps(pwad, maps, documents, pwad->path(), run);
}

/// Copies the zip that a map is in, with the edits to its WAD. All open maps of the zip then belong to the copy.
Result<formats::Warnings> saveAsOtherZip(const Workspace& workspace, const Document& document, const std::string& path,
                                         const WriteRunner& run) {
    const SharedFile own = document.origin().wad;
    const std::string zip = formats::fileOnDisk(own->path());
    const auto copyOf = [&](const LevelFile& wad) { return path + '/' + formats::splitZipPath(wad.path())->entry; };
    const std::array changes{formats::MapsOfWad{*own, unsavedMaps(workspace, document)}};
    SharedFile saved;
    Result<formats::Warnings> warnings = run([&](const std::stop_token& stop) {
        return writeWad(copyOf(*own), *own, [&] { return formats::writeArchiveWith(zip, changes, path, stop); }, saved);
    });
    if (!warnings)
        return warnings;
    std::size_t added = own->levels().size();
    for (Document* each : documentsInZip(workspace, QString::fromStdString(zip))) {
        const Origin old = each->origin();
        if (old.wad == own)
            markSavedIn(*each, saved, old.map ? *old.map : added++);
        else if (const auto wad = LevelFile::parseWad(copyOf(*old.wad), formats::Bytes(old.wad->wad()->bytes()), path))
            moveTo(*each, sharedWad(workspace, *wad), old.map);
    }
    return warnings;
}

} // namespace

formats::OutputLevel outputOf(const Document& document) {
    const Level& level = document.committed();
    const Origin& origin = document.origin();
    return {level, level.name.empty() ? origin.title.toStdString() : level.name, origin.assets,
            origin.wad ? std::optional(formats::MapSource{*origin.wad, origin.map}) : std::nullopt};
}

bool isWritable(const QString& path) {
    const QFileInfo file(path);
    return file.isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

bool isInGame(const Document& document) {
    return document.origin().wad && document.origin().wad->wad()->isGame();
}

bool canSaveInPlace(const Document& document) {
    const Origin& origin = document.origin();
    const QString path = QString::fromStdString(formats::fileOnDisk(origin.savePath.toStdString()));
    const bool modGone =
        origin.wad && !origin.wad->mod().empty() && !QFileInfo::exists(QString::fromStdString(origin.wad->mod()));
    return !path.isEmpty() && !isInGame(document) && !modGone && (!QFileInfo::exists(path) || isWritable(path));
}

bool isInZip(const Document& document) {
    return document.origin().wad && formats::splitZipPath(document.origin().wad->path());
}

bool isWadPath(const QString& path) {
    return formats::outputFormatOf(path.toStdString()) == formats::OutputFormat::Wad;
}

Result<formats::Warnings> save(const Workspace& workspace, Document& document, const QString& path,
                               const WriteRunner& run) {
    const std::string target = path.toStdString();
    const std::vector<Document*> own = documentsOfFile(workspace, document);
    const Document* holder = documentAt(workspace, path);
    const bool intoWad = document.origin().wad && (isWadPath(path) || path == document.origin().savePath);
    if (!documentsInZip(workspace, path).empty())
        return refused("{} is open in another tab; close it there, or choose another name", target);
    if (isInZip(document) && !isInGame(document) && formats::hasZipEnding(target))
        return saveAsOtherZip(workspace, document, target, run);
    const bool leavesGame = intoWad && isInGame(document);
    if (leavesGame && holder && holder->origin().wad && !isInGame(*holder))
        return saveIntoOpenPwad(workspace, leavingGame(workspace, document), *holder, run);
    if (holder && std::ranges::find(own, holder) == own.end())
        return refused("{} is open in another tab; close it there, or choose another name", target);
    if (leavesGame)
        return saveAsNewPwad(leavingGame(workspace, document), target, run);
    if (intoWad)
        return saveMaps(SharedFile(document.origin().wad), unsavedMaps(workspace, document), own, target, run);
    if (formats::outputFormatOf(target) != formats::OutputFormat::Level)
        return badInput("{}: the name must end in .level{}; Export writes the other formats", target,
                        document.isMaze() ? "" : " or .wad");
    std::size_t fingerprint = 0;
    Result<formats::Warnings> warnings = run([&, levels = std::array{outputOf(document)}](const std::stop_token& stop) {
        Result<formats::Warnings> written = formats::writeLevels(levels, target, formats::Backup::No, stop);
        fingerprint = written ? fingerprintOf(path) : 0;
        return written;
    });
    if (warnings)
        document.markSaved({.title = QFileInfo(path).completeBaseName(),
                            .savePath = path,
                            .sourcePath = path,
                            .assets = document.origin().assets,
                            .fingerprint = fingerprint});
    return warnings;
}

std::string lostByExport(const formats::OutputLevel& level, const QString& source, const QString& path) {
    if (formats::sameFile(path.toStdString(), source.toStdString()))
        return "is the file that this level came from";
    const std::string lost = formats::lostByWriting({&level, 1}, path.toStdString());
    return lost.empty() ? lost : "holds " + lost;
}

Result<formats::Warnings> exportLevel(const Workspace& workspace, const Document& document, const QString& path,
                                      const std::optional<Level>& converted, const WriteRunner& run,
                                      HeaderContent header, int cellPixels) {
    const std::string target = path.toStdString();
    if (documentAt(workspace, path) || !documentsInZip(workspace, path).empty())
        return refused("{} is open here, and would be replaced by this level alone; use Save, or choose another name",
                       target);

    std::array levels{outputOf(document)};
    levels.front().cellPixels = cellPixels;
    if (converted)
        levels.front().level = *converted;
    return run([&, from = document.origin().sourcePath.toStdString()](
                   const std::stop_token& stop) -> Result<formats::Warnings> {
        const Result<formats::FileLock> lock = formats::lockForSaving(target);
        if (!lock)
            return failure(lock);
        if (formats::sameFile(target, from))
            if (const Result<LevelFile> source = LevelFile::open(target); source && source->levels().size() > 1)
                return refused("{} holds other levels too, which would be lost; choose another name", target);
        if (header == HeaderContent::PlainTables && formats::endingOf(target) == ".h")
            return formats::writePlainHeader(levels, target, stop);
        return formats::writeLevels(levels, target, formats::Backup::Yes, stop);
    });
}

} // namespace sw::editor
