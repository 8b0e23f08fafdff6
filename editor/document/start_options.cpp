#include "document/start_options.h"

#include "document/project_levels.h"
#include "document/resource_choice.h"
#include "document/targets.h"
#include "formats/profile_files.h"
#include "level/target.h"
#include "project/project_file.h"

#include <QFileInfo>

namespace sw::editor {
namespace {

void rememberOptions(const StartOptions& options, const QString& file) {
    formats::ResourceChoice choice = rememberedChoice(file);
    if (!options.choice.iwad.empty())
        choice.iwad = options.choice.iwad;
    if (!options.choice.resources.empty())
        choice.resources = options.choice.resources;
    rememberChoice(file, choice);
}

} // namespace

Result<void> checkOptions(const StartOptions& options) {
    if (!options.tellsAnything())
        return {};
    for (const QString& file : options.files)
        if (project::isProjectPath(file.toStdString()))
            return badInput("{}: a project has its own game, port and resources; change them in Project Settings",
                            file.toStdString());
    std::vector<std::string> paths = options.choice.resources;
    paths.push_back(options.choice.iwad);
    for (const std::string& path : paths)
        if (!path.empty() && !QFileInfo::exists(QString::fromStdString(path)))
            return badInput("{}: there is no such file or folder", path);
    return withTold({}, formats::installedProfiles(), options.game, options.port).map([](const SectorLevel&) {});
}

void openWithOptions(Workspace& workspace, const StartOptions& options, const std::function<void()>& open) {
    if (!options.tellsAnything())
        return open();
    for (const QString& file : options.files)
        rememberOptions(options, QFileInfo(file).absoluteFilePath());
    open();
    const bool tellsTarget = !options.game.empty() || !options.port.empty();
    if (options.files.empty()) {
        if (tellsTarget)
            rememberForNewLevels(options.game, options.port);
        tellChoice(workspace.create(newSectorLevel()), options.choice);
    }
    for (const auto& document : workspace.documents()) {
        const auto isItsFile = [&](const QString& file) {
            return namesFile({file.toStdString(), document->committed().name}, document->origin());
        };
        if (tellsTarget && !document->isMaze() && std::ranges::any_of(options.files, isItsFile)) {
            workspace.activate(*document);
            tellTarget(workspace, options.game, options.port);
        }
    }
}

} // namespace sw::editor
