#include "ui/files/save_commands.h"

#include "document/map_commands.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/reading.h"
#include "ui/files/recent_files.h"
#include "ui/files/save_as_map.h"
#include "ui/files/writing.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

QString levelFilter() {
    return tr("Sectorwright level (*.level)");
}

bool holdsMaps(const QString& path) {
    return editor::isWadPath(path) || formats::hasZipEnding(path.toStdString());
}

/// Empty if the user cancels.
QString chooseName(QWidget& window, const editor::Document& document, bool asked) {
    const editor::Origin& origin = document.origin();
    QString filter;
    if (editor::isInGame(document))
        return chooseOutput(&window, tr("Save As (the game's own file stays as it is)"), fileNameOf(document).toLower(),
                            {tr("Doom PWAD of the edited maps (*.wad)"), levelFilter()}, filter);
    const QString title = asked || origin.savePath.isEmpty() ? tr("Save As") : tr("Save As (the file is read-only)");
    if (document.isMaze())
        return chooseOutput(&window, title, origin.title, {levelFilter()}, filter);
    if (!origin.wad) {
        const QStringList filters{levelFilter(), tr("Map in a new or existing WAD (*.wad)"),
                                  tr("Map in an existing PK3 (*.pk3)")};
        filter = filters[isNewMap(document) ? 1 : 0];
        return chooseOutput(&window, title, isNewMap(document) ? origin.title.toLower() : origin.title, filters, filter,
                            holdsMaps);
    }
    const std::string file = formats::fileOnDisk(origin.savePath.toStdString());
    QStringList filters{tr("Doom WAD, with all its maps (*.wad)"), levelFilter()};
    if (editor::isInZip(document))
        filters = {tr("PK3, with all its files (*.pk3)"), tr("This map's WAD alone (*.wad)"), levelFilter()};
    const QString path = chooseOutput(&window, title, toQString(formats::stemOf(file)), filters, filter);
    return formats::sameFile(path.toStdString(), file) ? origin.savePath : path;
}

} // namespace

void SaveCommands::save(editor::Document& document, bool askForName) {
    const editor::Origin origin = document.origin();
    const QString path =
        askForName || !editor::canSaveInPlace(document) ? chooseName(window_, document, askForName) : origin.savePath;
    const bool asMap = !document.isMaze() && (holdsMaps(path) || (origin.wad && path == origin.savePath));
    if (path.isEmpty() || (asMap && !mayWriteMaps(document)))
        return;
    if (asMap && !origin.wad)
        saveAsMap(document, path);
    else
        saveTo(document, path);
}

void SaveCommands::saveAsMap(editor::Document& document, const QString& path) {
    if (editor::Document* holder = editor::documentAt(workspace_, path); holder && !disk_.mayReplace(*holder, path))
        return;
    workspace_.activate(document);
    if (const std::optional<MapToSave> map = askHowToSave(window_, workspace_, document, path))
        write(document, path, [&](const editor::WriteRunner& run) {
            return editor::saveIntoWad(workspace_, document, map->level, map->wad, run);
        });
}

void SaveCommands::saveTo(editor::Document& document, const QString& path) {
    // A game's maps can join a WAD that is open, whose file is then the one to look at.
    editor::Document* holder = editor::isInGame(document) ? editor::documentAt(workspace_, path) : nullptr;
    if (disk_.mayReplace(holder ? *holder : document, path))
        write(document, path,
              [&](const editor::WriteRunner& run) { return editor::save(workspace_, document, path, run); });
}

void SaveCommands::write(const editor::Document& document, const QString& path, const WriteJob& job) {
    const QString name = QFileInfo(toQString(formats::fileOnDisk(path.toStdString()))).fileName();
    const auto warnings = writeOrReport(window_, tr("Writing %1…").arg(name), tr("The level was not saved."), job);
    if (!warnings)
        return;
    rememberFile(path);
    if (document.origin().wad || !warnings->empty())
        announceWritten(workspace_, tr("Saved %1.").arg(name), *warnings);
}

bool SaveCommands::mayWriteMaps(const editor::Document& document) {
    for (editor::Document* map : editor::documentsOfFile(workspace_, document)) {
        const std::optional<QString> errors =
            map->modified() ? errorsOf(window_, map->committed(), editor::outputOf(*map).source) : QString();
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
