#include "ui/project/project_commands.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "document/resource_choice.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/wad/wad.h"
#include "project/project_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/map_chooser.h"
#include "ui/files/maze_reading.h"
#include "ui/files/opening.h"
#include "ui/files/reading.h"
#include "ui/files/recent_files.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QVBoxLayout>

#include <set>

namespace sw::ui {
namespace {

/// Of a map in a zip, it is the zip that is missing.
std::string lostFileOf(const std::string& missing) {
    for (std::size_t slash = missing.find('/'); slash != std::string::npos; slash = missing.find('/', slash + 1))
        if (formats::hasZipEnding(missing.substr(0, slash)))
            return missing.substr(0, slash);
    return missing;
}

QString projectFilter() {
    return tr("Sectorwright project (*.swproject)");
}

bool isOnDisk(const std::string& path) {
    return QFileInfo::exists(toQString(formats::fileOnDisk(path)));
}

/// The project lists these levels of one file, and the document of one of them is now in the file of `now`.
void offerToFollow(QWidget& window, editor::Workspace& workspace, const std::vector<project::ProjectLevel>& former,
                   const project::ProjectLevel& now, bool keepNames) {
    const auto answer =
        offer(&window, QMessageBox::Question,
              tr("The project has this level in “%1”. Should it use “%2” from now on?")
                  .arg(QFileInfo(toQString(former.front().file)).fileName(), QFileInfo(toQString(now.file)).fileName()),
              tr("Otherwise it goes on building the old file, without your further edits."),
              {{QMessageBox::Yes, tr("Use the &New File")},
               {QMessageBox::Apply, tr("Use &Both")},
               {QMessageBox::Cancel, tr("Keep the &Old File")}});
    if (answer == QMessageBox::Apply)
        changeProject(window, workspace, [&](auto& project) { editor::addLevels(project, {&now, 1}); });
    if (answer == QMessageBox::Yes)
        changeProject(window, workspace, [&](auto& project) {
            for (const project::ProjectLevel& level : former)
                editor::redirectLevel(project, level, now.file, keepNames ? level.map : now.map);
        });
}

} // namespace

void openProject(QWidget& window, editor::Workspace& workspace, const QString& path) {
    if (const Result<void> opened = workspace.project().open(path); !opened)
        return report(&window, tr("The project cannot be opened."), opened.error());
    rememberFolderOf(path);
    rememberFile(path);
    const std::vector<project::ProjectLevel> levels = workspace.project().value().levels;
    if (std::ranges::any_of(levels, [&](const auto& level) { return editor::documentOf(workspace, level) != nullptr; }))
        return;
    if (const auto first = std::ranges::find_if(levels, isOnDisk, &project::ProjectLevel::file); first != levels.end())
        openProjectLevel(window, workspace, *first);
}

void chooseAndOpenProject(QWidget& window, editor::Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(&window, tr("Open Project"), lastFolder(), projectFilter());
    if (!path.isEmpty())
        openProject(window, workspace, path);
}

void createProject(QWidget& window, editor::Workspace& workspace, project::Project start) {
    QString filter;
    QString path = chooseOutput(&window, tr("New Project"), tr("campaign"), {projectFilter()}, filter);
    if (path.isEmpty())
        return;
    // The dialog adds no ending to a name with a dot in it, and has not asked about replacing that longer name.
    const bool renamed = !project::isProjectPath(path.toStdString());
    path += renamed ? toQString(project::kProjectEnding) : QString();
    start.path = path.toStdString();
    start.title = QFileInfo(path).completeBaseName().toStdString();
    const Result<void> created = renamed && QFileInfo::exists(path)
                                     ? refused("{} exists; choose another name", start.path)
                                     : workspace.project().create(start);
    if (created)
        rememberFile(path);
    else
        report(&window, tr("No project was made."), created.error());
}

project::Project projectFromDocument(const editor::Workspace& workspace) {
    const editor::Document& document = workspace.document();
    const std::optional<project::ProjectLevel> entry = editor::entryOf(document);
    if (!entry || editor::followsProject(workspace, document))
        return {};
    const formats::ResourceChoice choice = editor::choiceOf(workspace, document);
    project::Project project{.iwad = choice.iwad, .resources = choice.resources, .levels = {*entry}};
    if (!document.isMaze()) {
        const Target& target = document.sectors().dialect().target;
        project.game = target.gameTold ? target.game : "";
        project.port = target.portTold ? target.port : "";
    }
    return project;
}

bool changeProject(QWidget& window, editor::Workspace& workspace, const std::function<void(project::Project&)>& edit) {
    const Result<void> changed = workspace.project().change(edit);
    if (!changed)
        report(&window, tr("The project was not changed."), changed.error());
    return changed.has_value();
}

std::optional<project::ProjectLevel> savedEntryOf(editor::Workspace& workspace, const Actions& actions,
                                                  editor::Document& document) {
    if (!editor::entryOf(document)) {
        workspace.activate(document);
        actions["file.save"].trigger();
    }
    return editor::entryOf(document);
}

void addOpenLevel(QWidget& window, editor::Workspace& workspace, const Actions& actions) {
    editor::Document& document = workspace.document();
    if (!editor::entryOf(document))
        rememberFolderOf(workspace.project().path());
    const std::optional<project::ProjectLevel> entry = savedEntryOf(workspace, actions, document);
    if (entry)
        changeProject(window, workspace, [&](auto& project) { editor::adoptLevels(project, {&*entry, 1}); });
}

std::vector<project::ProjectLevel> chooseLevelsIn(QWidget& window, editor::Workspace& workspace,
                                                  const QStringList& paths, MapUse use) {
    std::vector<project::ProjectLevel> levels;
    for (const QString& path : paths) {
        if (project::isProjectPath(path.toStdString())) {
            if (const Result<project::Project> other = project::readProject(path.toStdString()))
                levels.insert(levels.end(), other->levels.begin(), other->levels.end());
            else
                report(&window, tr("The levels cannot be added."), other.error());
            continue;
        }
        const auto file = readLevelFile(path, &window);
        if (!file)
            return {};
        if (!*file) {
            report(&window, tr("The level cannot be added."), file->error());
            continue;
        }
        rememberFolderOf(path);
        const std::vector<std::size_t> chosen = chooseMaps(**file, &window, use);
        if (const std::optional<formats::LevelFile> told = withMeanings(window, workspace, **file, chosen))
            for (const std::size_t index : chosen)
                levels.push_back(editor::entryOf(*told, index));
    }
    return levels;
}

void addLevelFiles(QWidget& window, editor::Workspace& workspace, const QStringList& paths) {
    if (const std::vector<project::ProjectLevel> levels = chooseLevelsIn(window, workspace, paths); !levels.empty())
        changeProject(window, workspace, [&](auto& project) { editor::adoptLevels(project, levels); });
}

void openProjectLevel(QWidget& window, editor::Workspace& workspace, const project::ProjectLevel& level) {
    if (editor::Document* document = editor::documentOf(workspace, level))
        workspace.activate(*document);
    else if (isOnDisk(level.file))
        openLevel(window, workspace, toQString(level.file), level.map);
    else
        locate(window, workspace, level.file);
}

void chooseSlot(QWidget& window, editor::Workspace& workspace, const project::ProjectLevel& level) {
    QDialog dialog(&window);
    prepareDialog(dialog, tr("Choose Slot"), {380, 110});
    auto* slot = new QLineEdit(toQString(level.slot));
    slot->setAccessibleName(tr("Slot"));
    slot->setPlaceholderText(tr("Automatic"));
    slot->selectAll();
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(tr("Its name in a WAD or PK3, such as MAP07:")));
    layout->addWidget(slot);
    layout->addWidget(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::string name = slot->text().trimmed().toUpper().toStdString();
    changeProject(window, workspace, [&](auto& project) { editor::setSlot(project, level, name); });
}

void locate(QWidget& window, editor::Workspace& workspace, const std::string& missing) {
    const QFileInfo lost(toQString(lostFileOf(missing)));
    const QString title = tr("Locate %1").arg(lost.fileName());
    const QString start = QFileInfo(workspace.project().path()).path();
    const QString found =
        lost.suffix().isEmpty()
            ? QFileDialog::getExistingDirectory(&window, title, start)
            : QFileDialog::getOpenFileName(&window, title, start,
                                           tr("Files like it (*.%1);;All files (*)").arg(lost.suffix()));
    if (found.isEmpty())
        return;
    const auto countMissing = [&] { return std::ssize(project::missingFiles(workspace.project().value())); };
    const auto before = countMissing();
    const auto edit = [&](auto& project) {
        editor::relocate(project, lost.filePath().toStdString(), found.toStdString());
    };
    if (changeProject(window, workspace, edit) && before - countMissing() > 1)
        Q_EMIT workspace.announced(
            tr("Found %1, and %2 more with it.").arg(lost.fileName(), QString::number(before - countMissing() - 1)),
            false);
}

void followRenamedLevels(QWidget& window, editor::Workspace& workspace) {
    // The open maps of a WAD move together, and are asked about once.
    const auto waiting = std::make_shared<std::set<QString>>();
    const auto follow = [&window, &workspace, waiting](editor::Document& document, const editor::Origin& former,
                                                       const std::string& formerName) {
        const std::optional<project::ProjectLevel> now = editor::entryOf(document);
        const bool renamed = formerName != document.committed().name && former.wad && document.origin().wad;
        // A PWAD that is saved as a WAD takes all its maps along.
        const bool wholeFile = !renamed && document.origin().wad && former.wad && !former.wad->wad()->isGame();
        std::vector<project::ProjectLevel> levels = workspace.project().value().levels;
        std::erase_if(levels, [&](const project::ProjectLevel& level) {
            const bool sameWad = wholeFile && formats::sameFile(level.file, former.sourcePath.toStdString());
            return !sameWad && !editor::namesLevel(level, former, formerName);
        });
        if (!now || levels.empty())
            return;
        if (renamed) {
            changeProject(window, workspace, [&](auto& project) {
                for (const project::ProjectLevel& level : levels)
                    editor::redirectLevel(project, level, now->file, now->map);
            });
        } else if (!wholeFile || waiting->insert(former.sourcePath).second) {
            workspace.commands().post(window, [=, &window, &workspace] {
                waiting->erase(former.sourcePath);
                if (workspace.project().holds(former.sourcePath))
                    offerToFollow(window, workspace, levels, *now, wholeFile);
            });
        }
    };
    QObject::connect(&workspace, &editor::Workspace::documentMoved, &window, follow);
}

} // namespace sw::ui
