#include "document/reloading.h"

#include "document/open_files.h"
#include "document/open_project.h"
#include "document/targets.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/wad/wad.h"

namespace sw::editor {
namespace {

/// A document takes neither another kind nor another name from a reload.
bool takeOver(Document& document, const Result<Level>& level) {
    return level && (level->maze() != nullptr) == document.isMaze() && level->name == document.committed().name &&
           document.commit("Reload", level->content);
}

void reloadMaps(const OpenProject& project, const std::vector<Document*>& maps, const Reread& now) {
    const auto wad = std::make_shared<const formats::LevelFile>(now.file);
    for (Document* each : maps) {
        const std::string name = each->committed().name;
        const std::optional<std::size_t> map = placeOfMap(*wad, name, each->origin().map);
        const auto told = [&](const Level& level) {
            return project.told(withRememberedTarget(level, *wad), each->origin().sourcePath);
        };
        const bool taken = !each->modified() && map && takeOver(*each, now.levels.at(*map).map(told));
        each->markSaved(originIn(wad, map, name, each->origin().assets));
        if (!taken)
            each->markUnsaved();
    }
    for (Document* each : maps)
        each->setResources(std::make_shared<Assets>());
}

} // namespace

std::size_t fingerprintOf(const QString& path) {
    if (!formats::fileExists(path.toStdString()))
        return 0;
    const Result<formats::Bytes> bytes = formats::readFile(path.toStdString());
    return bytes ? formats::fingerprintOf(*bytes) : 0;
}

bool changedOnDisk(const Workspace& workspace, const Document& document, std::size_t now) {
    return std::ranges::any_of(documentsOfFile(workspace, document),
                               [&](const Document* each) { return each->origin().fingerprint != now; });
}

std::function<Result<Reread>()> rereading(const Workspace& workspace, const Document& document) {
    std::vector<std::pair<std::string, std::optional<std::size_t>>> open;
    for (const Document* each : documentsOfFile(workspace, document))
        open.emplace_back(each->committed().name, each->origin().map);
    return [open, path = document.origin().savePath, wad = document.origin().wad] {
        const std::size_t fingerprint = fingerprintOf(path);
        return (wad ? wad->reopen() : formats::LevelFile::open(path.toStdString()))
            .map([&](const formats::LevelFile& file) {
                Reread now{file, fingerprint};
                for (const auto& [name, old] : open)
                    if (const std::optional<std::size_t> index = file.wad() ? placeOfMap(file, name, old) : 0)
                        now.levels.emplace(*index, file.load(*index));
                return now;
            });
    };
}

Result<void> reload(Workspace& workspace, Document& document, const Reread& now) {
    Origin origin = document.origin();
    if ((now.file.wad() != nullptr) != (origin.wad != nullptr))
        return badInput("{}: it is now another kind of file; use Save As to keep what is open here", now.file.path());
    workspace.activate(document);
    if (origin.wad) {
        reloadMaps(workspace.project(), documentsOfFile(workspace, document), now);
        return {};
    }
    const Result<Level>& level = now.levels.at(0);
    if (!level)
        return failure(level);
    if (!takeOver(document, workspace.project().told(*level, origin.sourcePath)))
        return refused("{}: it now holds another level; close its tab, and open it again", now.file.path());
    origin.fingerprint = now.fingerprint;
    document.markSaved(origin);
    return {};
}

} // namespace sw::editor
