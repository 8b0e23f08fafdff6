#include "ui/files/disk_watch.h"

#include "document/cell_meanings.h"
#include "document/open_files.h"
#include "document/reloading.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/maze_reading.h"
#include "ui/files/reading.h"

#include <QEvent>
#include <QFileInfo>

namespace sw::ui {
namespace {

/// A maze follows the file of another program that it was read from, though Save never writes there.
QString watchedPath(const editor::Document& document) {
    return editor::isFromMazeFile(document) ? document.origin().sourcePath : document.origin().savePath;
}

} // namespace

DiskWatch::DiskWatch(QWidget& window, editor::Workspace& workspace) : window_(window), workspace_(workspace) {
    window.installEventFilter(this);
}

bool DiskWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto lookAtAll = [this] {
        for (const auto& document : workspace_.documents())
            look(*document);
    };
    if (event->type() == QEvent::WindowActivate)
        workspace_.commands().post(*this, lookAtAll);
    return false;
}

std::optional<bool> DiskWatch::changed(const editor::Document& document) {
    const QString path = watchedPath(document);
    const auto now = readWithProgress(&window_, readingText(path), [path] { return editor::fingerprintOf(path); });
    return now ? std::optional(editor::changedOnDisk(workspace_, document, *now)) : std::nullopt;
}

bool DiskWatch::reload(editor::Document& document, const QString& failed) {
    if (editor::isFromMazeFile(document)) {
        readMazeAgain(window_, workspace_, document, AskMeanings::WhereUnknown);
        return true;
    }
    const auto read =
        readWithProgress(&window_, readingText(document.origin().savePath), editor::rereading(workspace_, document));
    if (!read)
        return false;
    const Result<void> taken =
        read->and_then([&](const editor::Reread& now) { return editor::reload(workspace_, document, now); });
    if (!taken)
        report(&window_, failed, taken.error());
    return taken.has_value();
}

void DiskWatch::look(editor::Document& document) {
    const QString path = watchedPath(document);
    const QFileInfo file(toQString(formats::fileOnDisk(path.toStdString())));
    const std::tuple stamp(file.exists() ? file.size() : -1, file.lastModified(), file.metadataChangeTime());
    if (path.isEmpty() || stamps_[path] == stamp)
        return;
    stamps_[path] = stamp;

    const std::vector<editor::Document*> open = editor::documentsOfFile(workspace_, document);
    if (!formats::fileExists(path.toStdString())) {
        // A new map of a mod has no file until it is saved.
        if (document.origin().wad && document.origin().wad->levels().empty())
            return;
        std::ranges::for_each(open, &editor::Document::markUnsaved);
        Q_EMIT workspace_.announced(tr("“%1” is no longer on disk. Save to keep it.").arg(QFileInfo(path).fileName()),
                                    true);
        return;
    }
    if (!changed(document).value_or(false))
        return;
    const QString news = tr("Another program has changed “%1”.").arg(QFileInfo(path).fileName());
    const QString outlook = editor::isFromMazeFile(document) ? tr(" Open it again to see it beside your changes.")
                                                             : tr(" Save will ask before it replaces anything.");
    if (std::ranges::any_of(open, &editor::Document::modified))
        Q_EMIT workspace_.announced(news + outlook, true);
    else if (ask(&window_, QMessageBox::Question, news + tr(" Reload it?"), {}, QMessageBox::Yes | QMessageBox::No,
                 QMessageBox::Yes) == QMessageBox::Yes)
        reload(document, tr("The file cannot be reloaded."));
}

bool DiskWatch::mayReplace(editor::Document& document, const QString& path) {
    if (!formats::fileExists(path.toStdString()) ||
        !formats::sameFile(path.toStdString(), document.origin().savePath.toStdString()))
        return true;
    if (const std::optional<bool> differs = changed(document); differs != true)
        return differs.has_value();
    const bool inWad = document.origin().wad != nullptr;
    const QString outcome =
        inWad ? tr("The maps that you edited replace those of the same names. Its other changes are kept.")
              : tr("Its changes would be lost. To keep both versions, cancel and use Save As.");
    return ask(&window_, QMessageBox::Warning,
               tr("Another program has changed “%1”. Save over it?").arg(QFileInfo(path).fileName()), outcome,
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save &&
           (!inWad || reload(document, tr("The level was not saved.")));
}

} // namespace sw::ui
