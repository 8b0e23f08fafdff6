#include "ui/board/export_sources.h"

#include "document/cell_meanings.h"
#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/saving.h"
#include "formats/flash/carried_level.h"
#include "project/level_loader.h"
#include "ui/board/export_list.h"
#include "ui/board/flash_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/map_chooser.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

constexpr qsizetype kUnloadedShown = 6;

/// Loads levels as a build of that project would.
struct SourceLoader {
    explicit SourceLoader(project::Project settings) : project(std::move(settings)), loader(project) {}

    project::Project project;
    project::LevelLoader loader;
};

using SourceJob = std::function<Result<formats::OutputLevel>()>;

/// Nothing unless the entry names a level in a pack.
std::optional<formats::OutputLevel> carriedFrom(const project::ProjectLevel& entry) {
    if (!QFileInfo(toQString(entry.file)).isFile())
        return std::nullopt;
    const Result<formats::LevelFile> file = formats::LevelFile::open(entry.file);
    const Result<std::size_t> index =
        file.and_then([&](const formats::LevelFile& open) { return open.find(entry.map); });
    if (!index || !file->inPack(*index))
        return std::nullopt;
    return formats::carriedOver(*file->pack(), *index);
}

SourceJob jobFor(const editor::Workspace& workspace, const editor::BoardEntry& entry,
                 const std::shared_ptr<SourceLoader>& ofProject) {
    const bool inProject = workspace.project().holds(toQString(entry.level.file));
    if (entry.document && !inProject)
        return [output = editor::outputOf(*entry.document)] { return output; };
    const formats::ResourceChoice choice = editor::rememberedChoice(toQString(entry.level.file));
    const auto source =
        inProject
            ? ofProject
            : std::make_shared<SourceLoader>(project::Project{.iwad = choice.iwad, .resources = choice.resources});
    const auto open = entry.document ? std::optional(entry.document->committed()) : std::nullopt;
    project::ProjectLevel told = entry.level;
    if (!inProject)
        told.cells = editor::rememberedCells(toQString(told.file));
    return [source, open, level = told]() -> Result<formats::OutputLevel> {
        Result<project::LoadedLevel> loaded = source->loader.load(level);
        if (!loaded) {
            const std::optional<formats::OutputLevel> carried = carriedFrom(level);
            if (!carried)
                return failure(loaded);
            return *carried;
        }
        loaded->level = open.value_or(loaded->level);
        return source->loader.output(level, *loaded);
    };
}

} // namespace

bool addSources(QWidget& parent, const editor::Workspace& workspace, ExportList& list,
                const std::vector<editor::BoardEntry>& entries) {
    const auto ofProject = std::make_shared<SourceLoader>(workspace.project().value());
    std::vector<SourceJob> jobs;
    jobs.reserve(entries.size());
    for (const editor::BoardEntry& entry : entries)
        jobs.push_back(jobFor(workspace, entry, ofProject));
    QStringList faults;
    auto entry = entries.begin();
    const auto load = [jobs](std::size_t index) { return jobs[index](); };
    for (const Result<formats::OutputLevel>& level :
         readWithProgress(&parent, tr("Reading levels…"), jobs.size(), load)) {
        if (level)
            list.add(*level, *entry);
        else
            faults << toQString(level.error().message);
        ++entry;
    }
    if (!faults.empty())
        ask(&parent, QMessageBox::Warning, tr("Some levels are left out of the board's list."),
            shortList(faults, kUnloadedShown));
    return faults.empty();
}

void addFromBoard(QWidget& parent, ExportList& list) {
    const std::optional<formats::Bytes> flash = readBoard(&parent);
    if (!flash)
        return;
    const Result<formats::LevelFile> file = formats::LevelFile::parse("The board", *flash);
    if (!file) {
        report(&parent, tr("The board has no levels to add."), file.error());
        return;
    }
    for (const std::size_t index : chooseMaps(*file, &parent, MapUse::Packing)) {
        if (file->inPack(index))
            list.add(formats::carriedOver(*file->pack(), index), {});
        else if (const Result<Level> maze = file->load(index))
            list.add({*maze, file->levels()[index].name}, {});
        else
            report(&parent, tr("The level cannot be added."), maze.error());
    }
}

} // namespace sw::ui
