#include "ui/files/opening.h"

#include "document/open_files.h"
#include "document/reloading.h"
#include "document/targets.h"
#include "formats/archive/zip_paths.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/map_chooser.h"
#include "ui/files/maze_reading.h"
#include "ui/files/reading.h"
#include "ui/files/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace sw::ui {
namespace {

/// Each opens the chosen levels, and returns the last, or null after a failure.
class LevelOpener {
public:
    LevelOpener(QWidget& window, editor::Workspace& workspace) : window_(window), workspace_(workspace) {}

    std::optional<formats::LevelFile> read(const QString& path) {
        const auto file = readLevelFile(QDir::cleanPath(QFileInfo(path).absoluteFilePath()), &window_);
        if (file && !*file)
            report(&window_, tr("The file cannot be opened."), file->error());
        return file && *file ? std::optional(**file) : std::nullopt;
    }

    editor::Document* open(const formats::LevelFile& file, const std::vector<std::size_t>& chosen) {
        if (file.wad() || file.format() == formats::LevelFile::Format::Archive)
            return openMaps(file, chosen);
        const std::optional<formats::LevelFile> told = withMeanings(window_, workspace_, file, chosen);
        return told ? openOthers(*told, chosen, QFileInfo(toQString(file.path()))) : nullptr;
    }

    /// `info` is empty for what was read from the board.
    editor::Document* openOthers(const formats::LevelFile& file, const std::vector<std::size_t>& chosen,
                                 const QFileInfo& info) {
        const bool own = file.format() == formats::LevelFile::Format::Level && file.levels().size() == 1;
        const bool savable = own && !file.grid(0) && info.suffix().compare("level", Qt::CaseInsensitive) == 0;
        const QString savePath = savable ? info.absoluteFilePath() : QString();
        editor::Document* last = nullptr;
        auto next = chosen.begin();
        for (const Result<Level>& level : loadLevels(file, chosen, &window_)) {
            const std::size_t index = *next++;
            if (!level)
                return failed(tr("The level cannot be opened."), level.error());
            std::size_t fingerprint = savable && info.exists() ? file.fingerprint() : 0;
            if (file.grid(index))
                fingerprint = editor::fingerprintOf(info.absoluteFilePath());
            last =
                &workspace_.open(*level, {.title = own ? info.completeBaseName() : toQString(file.levels()[index].name),
                                          .savePath = savePath,
                                          .sourcePath = info.absoluteFilePath(),
                                          .fingerprint = fingerprint});
            announceReading(workspace_, file, index);
        }
        return last;
    }

    editor::Document* failed(const QString& what, const Error& error) {
        report(&window_, what, error);
        return nullptr;
    }

private:
    struct WantedMap {
        editor::SharedFile wad;
        std::size_t index = 0;
    };

    /// In the WAD as its open maps know it, if there are any.
    Result<WantedMap> locate(const formats::LevelFile& file, std::size_t index) const {
        const std::optional<formats::MapSource> source = file.sourceOf(index);
        if (!source)
            return badInput("{}", file.levels()[index].unsupported);
        const editor::SharedFile wad = editor::sharedWad(workspace_, source->file);
        const std::string& name = source->file.levels()[*source->index].name;
        if (const std::optional<std::size_t> place = editor::placeOfMap(*wad, name, source->index))
            return WantedMap{wad, *place};
        return refused("{}: another program has added {}; reload the file, or close its tabs", wad->path(), name);
    }

    editor::Document* tabOf(const WantedMap& map) const {
        for (const auto& open : workspace_.documents())
            if (open->origin().wad == map.wad && open->origin().map == map.index)
                return open.get();
        return nullptr;
    }

    editor::Document* openMaps(const formats::LevelFile& file, const std::vector<std::size_t>& chosen) {
        editor::Document* last = nullptr;
        std::vector<WantedMap> maps;
        for (const std::size_t index : chosen) {
            const Result<WantedMap> map = locate(file, index);
            if (!map)
                return failed(tr("The map cannot be opened."), map.error());
            if (editor::Document* tab = tabOf(*map)) {
                workspace_.activate(*tab);
                last = tab;
            } else {
                maps.push_back(*map);
            }
        }
        const auto load = [maps](std::size_t step) { return maps[step].wad->load(maps[step].index); };
        const QString doing = tr("Opening %1…").arg(QFileInfo(toQString(file.path())).fileName());
        auto next = maps.begin();
        for (const Result<Level>& level : readWithProgress(&window_, doing, maps.size(), load)) {
            if (!level)
                return failed(tr("The map cannot be opened."), level.error());
            // An earlier one of these may have been the first of its WAD.
            const editor::SharedFile wad = editor::sharedWad(workspace_, *next->wad);
            const Level map = editor::withRememberedTarget(*level, *wad);
            const auto assets = resourcesOfMap(workspace_, wad, map);
            if (!assets)
                return nullptr;
            last = &workspace_.open(map, editor::originIn(wad, next++->index, map.name, assets));
        }
        if (last && !file.problems().empty())
            Q_EMIT workspace_.announced(toQString(file.problems().front()), true);
        return last;
    }

    QWidget& window_;
    editor::Workspace& workspace_;
};

} // namespace

void openFile(QWidget& window, editor::Workspace& workspace, const QString& path) {
    if (editor::Document* document = editor::documentAt(workspace, path))
        return workspace.activate(*document);
    LevelOpener opener(window, workspace);
    const std::optional<formats::LevelFile> file = opener.read(path);
    if (!file)
        return;
    rememberFolderOf(toQString(formats::fileOnDisk(file->path())));
    rememberFile(toQString(file->path()));
    opener.open(*file, chooseMaps(*file, &window));
}

editor::Document* openLevel(QWidget& window, editor::Workspace& workspace, const QString& path,
                            const std::string& name) {
    editor::Document* holder = editor::documentAt(workspace, path);
    if (holder && (!holder->origin().wad || holder->committed().name == name)) {
        workspace.activate(*holder);
        return holder;
    }
    LevelOpener opener(window, workspace);
    const std::optional<formats::LevelFile> file = holder ? *holder->origin().wad : opener.read(path);
    if (!file)
        return nullptr;
    const bool lone = file->format() == formats::LevelFile::Format::Level && file->levels().size() == 1;
    const Result<std::size_t> index = lone || (name.empty() && !file->levels().empty()) ? 0 : file->find(name);
    return index ? opener.open(*file, {*index}) : opener.failed(tr("The level cannot be opened."), index.error());
}

void openAnotherMap(QWidget& window, editor::Workspace& workspace) {
    const editor::SharedFile wad = workspace.document().origin().wad;
    LevelOpener opener(window, workspace);
    if (const auto file = wad->mod().empty() ? *wad : opener.read(toQString(wad->mod())))
        opener.open(*file, chooseMaps(*file, &window));
}

void openFromBoard(QWidget& window, editor::Workspace& workspace, const formats::LevelFile& flash) {
    LevelOpener(window, workspace).openOthers(flash, chooseMaps(flash, &window), {});
}

} // namespace sw::ui
