#include "document/saving.h"

#include "document/open_files.h"
#include "document/reloading.h"
#include "formats/files.h"
#include "formats/overwriting.h"
#include "formats/wad/udmf.h"
#include "formats/wad/wad.h"

#include <QFileInfo>

namespace sw::editor {
namespace {

using formats::LevelFile;

Result<formats::Warnings> saveWad(const Workspace& workspace, const Document& document, const std::string& path,
                                  const WriteRunner& run) {
    const std::vector<formats::ReplacedMap> maps = unsavedMaps(workspace, document);
    // Saving twice must not turn the backup into a second copy of the file.
    const bool idle = maps.empty() && formats::sameFile(path, document.origin().wad->path());
    std::shared_ptr<const LevelFile> wad;
    Result<formats::Warnings> warnings = run([&, source = document.origin().wad]() -> Result<formats::Warnings> {
        Result<formats::Warnings> written =
            formats::writeWadWith(*source, maps, path, idle ? formats::Backup::No : formats::Backup::Yes);
        if (!written)
            return written;
        // The next save starts from this one, so a map keeps its edits after its tab is closed.
        return LevelFile::open(path).map([&](const LevelFile& file) {
            wad = std::make_shared<const LevelFile>(file);
            return *written;
        });
    });
    if (!warnings)
        return warnings;
    std::size_t added = document.origin().wad->levels().size();
    for (Document* each : documentsOfFile(workspace, document)) {
        const Origin& old = each->origin();
        each->markSaved(originIn(wad, old.map ? *old.map : added++, each->committed().name, old.colours));
    }
    return warnings;
}

} // namespace

formats::OutputLevel outputOf(const Document& document) {
    const Level& level = document.committed();
    return {level, level.name.empty() ? document.origin().title.toStdString() : level.name, document.origin().colours};
}

bool isWritable(const QString& path) {
    const QFileInfo file(path);
    return file.isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

bool canSaveInPlace(const Document& document) {
    const QString& path = document.origin().savePath;
    return !path.isEmpty() && (!QFileInfo::exists(path) || isWritable(path));
}

bool isWadPath(const QString& path) {
    return formats::outputFormatOf(path.toStdString()) == formats::OutputFormat::Wad;
}

Result<formats::Warnings> save(const Workspace& workspace, Document& document, const QString& path,
                               const WriteRunner& run) {
    const std::string target = path.toStdString();
    const std::vector<Document*> own = documentsOfFile(workspace, document);
    const Document* holder = documentAt(workspace, path);
    if (holder && std::ranges::find(own, holder) == own.end())
        return refused("{} is open in another tab; close it there, or choose another name", target);
    if (document.origin().wad && (isWadPath(path) || path == document.origin().savePath))
        return saveWad(workspace, document, target, run);
    if (formats::outputFormatOf(target) != formats::OutputFormat::Level)
        return badInput("{}: the name must end in .level{}; Export writes the other formats", target,
                        document.origin().wad ? " or .wad" : "");
    Result<formats::Warnings> warnings =
        run([&, levels = std::array{outputOf(document)}] { return formats::writeLevels(levels, target); });
    if (warnings)
        document.markSaved({.title = QFileInfo(path).completeBaseName(),
                            .savePath = path,
                            .sourcePath = path,
                            .colours = document.origin().colours,
                            .fingerprint = fingerprintOf(path)});
    return warnings;
}

std::string lostByExport(const QString& source, const QString& path) {
    const std::string target = path.toStdString();
    if (formats::sameFile(target, source.toStdString()))
        return "is the file that this level came from";
    if (const std::string data = formats::dataBesideMaps(target); !data.empty())
        return "holds " + data;
    if (isWadPath(path) && QFileInfo(path).isFile())
        if (const Result<LevelFile> file = LevelFile::open(target); file && file->levels().size() > 1)
            return fmt::format("holds {} maps", file->levels().size());
    return {};
}

Result<formats::Warnings> exportLevel(const Workspace& workspace, const Document& document, const QString& path,
                                      bool udmf, const WriteRunner& run) {
    const std::string target = path.toStdString();
    if (documentAt(workspace, path))
        return refused("{} is open here, and would be replaced by this level alone; use Save, or choose another name",
                       target);

    std::array levels{outputOf(document)};
    return run([&, from = document.origin().sourcePath.toStdString()]() -> Result<formats::Warnings> {
        if (formats::sameFile(target, from))
            if (const Result<LevelFile> source = LevelFile::open(target); source && source->levels().size() > 1)
                return refused("{} holds other levels too, which would be lost; choose another name", target);
        formats::Warnings losses;
        if (udmf && isWadPath(path))
            levels.front().level = formats::asUdmf(levels.front().level, losses);
        return formats::writeLevels(levels, target, formats::Backup::Yes).map([&](const formats::Warnings& warnings) {
            losses.insert(losses.end(), warnings.begin(), warnings.end());
            return losses;
        });
    });
}

} // namespace sw::editor
