#include "ui/board/export_sources.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/saving.h"
#include "project/level_loader.h"
#include "ui/board/export_list.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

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
    return [source, open, level = entry.level] {
        return source->loader.load(level).and_then([&](project::LoadedLevel loaded) {
            loaded.level = open.value_or(loaded.level);
            return source->loader.output(level, loaded);
        });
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

} // namespace sw::ui
