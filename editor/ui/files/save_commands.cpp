#include "ui/files/save_commands.h"

#include "document/open_files.h"
#include "document/saving.h"
#include "ui/dialogs.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/reading.h"
#include "ui/files/recent_files.h"
#include "ui/files/writing.h"
#include "ui/text.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

QString levelFilter() {
    return tr("Sectorwright level (*.level)");
}

} // namespace

void SaveCommands::save(editor::Document& document, bool askForName) {
    const editor::Origin origin = document.origin();
    QString path = origin.savePath;
    if (askForName || !editor::canSaveInPlace(document)) {
        const QString title = askForName || path.isEmpty() ? tr("Save As") : tr("Save As (the file is read-only)");
        QString filter;
        path = origin.wad ? chooseOutput(&window_, title, QFileInfo(path).completeBaseName(),
                                         {tr("Doom WAD, with all its maps (*.wad)"), levelFilter()}, filter)
                          : chooseOutput(&window_, title, origin.title, {levelFilter()}, filter);
    }
    const bool intoWad = origin.wad && (editor::isWadPath(path) || path == origin.savePath);
    if (!path.isEmpty() && (!intoWad || mayWriteMaps(document)))
        saveTo(document, path);
}

void SaveCommands::saveTo(editor::Document& document, const QString& path) {
    if (!disk_.mayReplace(document, path))
        return;
    const QString name = QFileInfo(path).fileName();
    const auto job = [&](const editor::WriteRunner& run) { return editor::save(workspace_, document, path, run); };
    const auto warnings = writeOrReport(window_, tr("Writing %1…").arg(name), tr("The level was not saved."), job);
    if (!warnings)
        return;
    rememberFile(path);
    if (document.origin().wad || !warnings->empty())
        announceWritten(workspace_, tr("Saved %1.").arg(name), *warnings);
}

bool SaveCommands::mayWriteMaps(const editor::Document& document) {
    for (editor::Document* map : editor::documentsOfFile(workspace_, document)) {
        const std::optional<QString> errors = map->modified() ? errorsOf(window_, map->committed()) : QString();
        if (!errors)
            return false;
        if (errors->isEmpty())
            continue;
        const auto answer =
            offer(&window_, QMessageBox::Warning, tr("%1 cannot be played as it is.").arg(fileNameOf(*map)), *errors,
                  {{QMessageBox::Cancel, tr("Cancel")},
                   {QMessageBox::Yes, tr("Save into the &WAD")},
                   {QMessageBox::Save, tr("Save as .&level…")}});
        if (answer == QMessageBox::Yes)
            continue;
        if (answer == QMessageBox::Cancel)
            return false;
        QString filter;
        if (const QString path = chooseOutput(&window_, tr("Save As"), fileNameOf(*map), {levelFilter()}, filter);
            !path.isEmpty())
            saveTo(*map, path);
        if (map == &document || map->modified())
            return false;
    }
    return true;
}

bool SaveCommands::mayDiscard(editor::Document& document) {
    if (!document.modified())
        return true;
    workspace_.activate(document);
    const auto answer =
        ask(&window_, QMessageBox::Question, tr("Save the changes to “%1”?").arg(document.origin().title), {},
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save(document, false);
    return answer == QMessageBox::Discard || !document.modified();
}

} // namespace sw::ui
