#include "ui/project/build_command.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "document/stored_keys.h"
#include "project/paths.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/writing.h"
#include "ui/project/project_commands.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QTime>

namespace sw::ui {
namespace {

using Outcome = project::BuildReport::Outcome;

constexpr qsizetype kBuildErrorsShown = 8;

QString chosenOutputKey(const editor::Workspace& workspace) {
    return editor::keyOfFile("outputs", workspace.project().path());
}

/// Empty if the user cancels.
QString askWhereToBuild(QWidget& window, const editor::OpenProject& project, bool forBoard) {
    const QStringList filters{tr("Doom WAD (*.wad)"), tr("PK3 (*.pk3)"), tr("The board's pack (*.bin)"),
                              tr("The board's pack as Intel HEX (*.hex)"), tr("The board's pack as a C array (*.h)")};
    const QFileInfo former(toQString(project.value().output));
    const QFileInfo model = former.filePath().isEmpty() ? QFileInfo(project.path()) : former;
    QString filter = filters.filter("*." + former.suffix() + ')').value(0, filters[forBoard ? 2 : 0]);
    // A project may come from a stranger, so only its own folder is suggested.
    rememberFolderOf(project::mayBuildUnasked(project.value()) ? former.filePath() : project.path());
    return chooseOutput(&window, tr("Build Project"), model.completeBaseName(), filters, filter);
}

/// Widens the request, if the user agrees.
bool mayForce(QWidget& window, const project::BuildReport& report, project::BuildRequest& request) {
    const auto agrees = [&](const QString& question, const QString& detail, const QString& verb) {
        return offer(&window, QMessageBox::Warning, question, detail,
                     {{QMessageBox::Cancel, tr("Cancel")}, {QMessageBox::Yes, verb}}) == QMessageBox::Yes;
    };
    if (report.outcome == Outcome::WouldLoseData) {
        request.overOtherData = true;
        return agrees(tr("“%1” holds %2. Replace all of it with the project?")
                          .arg(QFileInfo(toQString(report.output)).fileName(), toQString(report.lost)),
                      {}, tr("&Replace"));
    }
    request.despiteErrors = true;
    return agrees(
        tr("Some levels cannot be played as they are."),
        shortList(editor::toQStrings(report.errors).replaceInStrings(QRegularExpression("^"), "• "), kBuildErrorsShown),
        tr("&Build Anyway"));
}

/// Empty if nothing was written.
std::optional<project::BuildReport> buildUntilWritten(QWidget& window, const project::Project& project,
                                                      project::BuildRequest request) {
    const QString doing = tr("Building %1…").arg(QFileInfo(toQString(request.output)).fileName());
    for (;;) {
        const auto built = writeWithProgress(
            &window, doing, [&](const std::stop_token& stop) { return project::build(project, request, stop); });
        if (built && !*built)
            report(&window, tr("The project was not built."), built->error());
        if (!built || !*built)
            return std::nullopt;
        if ((*built)->outcome == Outcome::Written)
            return **built;
        if (!mayForce(window, **built, request))
            return std::nullopt;
    }
}

} // namespace

bool knowsWhereToBuild(const editor::Workspace& workspace) {
    const project::Project& project = workspace.project().value();
    return project::mayBuildUnasked(project) ||
           (!project.output.empty() &&
            QSettings().value(chosenOutputKey(workspace)) == toQString(project::realPath(project.output)));
}

QString buildProject(QWidget& window, editor::Workspace& workspace, BuildPlace place, bool forBoard) {
    // Another program may have changed it a moment ago.
    if (!changeProject(window, workspace, [](auto&) {}))
        return {};
    const project::Project project = workspace.project().value();
    const bool asks = place == BuildPlace::Ask || !knowsWhereToBuild(workspace);
    const QString output = asks ? askWhereToBuild(window, workspace.project(), forBoard) : toQString(project.output);
    if (output.isEmpty())
        return {};
    project::BuildRequest request = editor::buildRequestOf(workspace);
    request.output = output.toStdString();
    const std::optional<project::BuildReport> built = buildUntilWritten(window, project, request);
    if (!built)
        return {};
    if (asks && changeProject(window, workspace, [&](auto& changed) { changed.output = request.output; }))
        QSettings().setValue(chosenOutputKey(workspace), toQString(project::realPath(request.output)));

    const QFileInfo file(output);
    const QString size = QLocale().formattedDataSize(file.size(), 1);
    const QString done = request.unsaved.empty() ? tr("Built %1 (%2).") : tr("Built %1 (%2), with your unsaved edits.");
    announceWritten(workspace, done.arg(file.fileName(), size), built->warnings);
    QStringList clauses{tr("Built at %1").arg(QTime::currentTime().toString("HH:mm")), size};
    if (const std::size_t count = built->warnings.size(); count > 0)
        clauses << (count == 1 ? tr("1 warning") : tr("%L1 warnings").arg(count));
    return (clauses + editor::toQStrings(built->warnings)).join(" · ");
}

} // namespace sw::ui
