#include "ui/files/export_command.h"

#include "document/open_files.h"
#include "document/saving.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/reading.h"
#include "ui/files/writing.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

bool insists(QWidget& window, const QString& question, const QString& detail = {}) {
    return ask(&window, QMessageBox::Warning, question, detail, QMessageBox::Yes | QMessageBox::Cancel,
               QMessageBox::Cancel) == QMessageBox::Yes;
}

bool mayReplaceByExport(QWidget& window, const editor::Document& document, const QString& path) {
    const auto lost = readWithProgress(&window, readingText(path),
                                       [level = editor::outputOf(document), source = document.origin().sourcePath,
                                        path] { return editor::lostByExport(level, source, path); });
    return lost && (lost->empty() || insists(window, tr("“%1” %2. Replace all of it with this level alone?")
                                                         .arg(QFileInfo(path).fileName(), toQString(*lost))));
}
} // namespace

void chooseAndExport(QWidget& window, editor::Workspace& workspace, QString& filter) {
    const editor::Document& document = workspace.document();
    const std::optional<QString> errors = errorsOf(window, document.committed());
    if (!errors || (!errors->isEmpty() &&
                    !insists(window, tr("This level cannot be played as it is. Export it anyway?"), *errors)))
        return;

    const QString udmf = tr("Doom WAD in UDMF (*.wad)");
    QStringList filters{tr("Doom WAD (*.wad)"), udmf, tr("Flash pack (*.bin)"), tr("Flash pack as Intel HEX (*.hex)"),
                        tr("Flash pack as a C array (*.h)")};
    if (document.isMaze())
        filters << tr("Pacman layout (*.lay)");
    const QString path = chooseOutput(&window, tr("Export"), fileNameOf(document), filters, filter);
    // A file that is open here is refused outright, by the export itself.
    if (path.isEmpty() || (!editor::documentAt(workspace, path) && !mayReplaceByExport(window, document, path)))
        return;

    const QString name = QFileInfo(path).fileName();
    const auto job = [&](const editor::WriteRunner& run) {
        return editor::exportLevel(workspace, document, path, filter == udmf, run);
    };
    if (const auto warnings =
            writeOrReport(window, tr("Writing %1…").arg(name), tr("The level was not exported."), job))
        announceWritten(workspace,
                        tr("Exported %1 (%2).").arg(name, QLocale().formattedDataSize(QFileInfo(path).size(), 1)),
                        *warnings);
}

} // namespace sw::ui
