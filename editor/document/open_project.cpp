#include "document/open_project.h"

#include "document/targets.h"
#include "document/workspace.h"
#include "formats/assets/resource_stack.h"
#include "formats/files.h"
#include "project/contents.h"
#include "project/paths.h"
#include "project/project_file.h"

#include <QFileInfo>

namespace sw::editor {

OpenProject::OpenProject(Workspace& workspace)
    : workspace_(workspace), watch_([this] { workspace_.commands().post(*this, [this] { followFile(); }); }) {}

QString OpenProject::title() const {
    return QString::fromStdString(value_.title.empty() ? formats::stemOf(value_.path) : value_.title);
}

Result<void> OpenProject::open(const QString& path) {
    return project::readProject(path.toStdString()).map([&](const project::Project& read) {
        adopt(read);
        Q_EMIT opened();
    });
}

Result<void> OpenProject::create(const project::Project& project) {
    return project::writeProject(project).and_then([&] { return open(QString::fromStdString(project.path)); });
}

void OpenProject::close() {
    adopt({});
}

Result<void> OpenProject::change(const Edit& edit) {
    assert(isOpen());
    const bool onDisk = QFileInfo::exists(path());
    Result<project::Project> next = onDisk ? project::readProject(value_.path) : value_;
    if (!next)
        return failure(next);
    const project::Project before = *next;
    edit(*next);
    if (*next != before || !onDisk)
        if (const Result<void> written = project::writeProject(*next); !written)
            return written;
    // As it reads back, so that the watch finds nothing new.
    adopt(project::readProject(value_.path).value_or(*next));
    return {};
}

bool OpenProject::holds(const QString& file) const {
    if (files_.empty() || file.isEmpty())
        return false;
    const std::string around = formats::archiveAround(file.toStdString());
    return files_.contains(project::realPath(file.toStdString())) ||
           (!around.empty() && files_.contains(project::realPath(around)));
}

Level OpenProject::told(const Level& level, const QString& file) const {
    return holds(file) ? project::withTargetOf(value_, level).value_or(level) : level;
}

void OpenProject::tellDocuments() {
    for (const auto& document : workspace_.documents()) {
        if (document->isMaze())
            continue;
        const Level level = told(document->committed(), document->origin().sourcePath);
        if (level.sectorLevel()->dialect().target != document->sectors().dialect().target)
            document->retarget(*level.sectorLevel());
    }
}

void OpenProject::adopt(project::Project project) {
    complaint_.clear();
    if (project == value_)
        return;
    if (!project.game.empty() && (project.game != value_.game || project.port != value_.port))
        rememberForNewLevels(project.game, project.port);
    value_ = std::move(project);
    files_.clear();
    for (const project::ProjectLevel& level : value_.levels)
        files_.insert(project::realPath(level.file));
    watch_.follow(isOpen() ? QStringList{path()} : QStringList());
    workspace_.tool().cancel();
    tellDocuments();
    Q_EMIT changed();
}

void OpenProject::followFile() {
    if (!isOpen())
        return;
    const Result<project::Project> read = project::readProject(value_.path);
    if (read)
        return adopt(*read);
    if (read.error().message == complaint_)
        return;
    complaint_ = read.error().message;
    Q_EMIT workspace_.announced(
        tr("%1\nThe project stays as it was last read.").arg(QString::fromStdString(complaint_)), true);
}

} // namespace sw::editor
