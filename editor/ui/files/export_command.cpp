#include "ui/files/export_command.h"

#include "document/open_files.h"
#include "document/saving.h"
#include "formats/mazes/maze_picture.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/convert_command.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/reading.h"
#include "ui/files/writing.h"

#include <QFileInfo>
#include <QMap>

namespace sw::ui {
namespace {

bool insists(QWidget& window, const QString& question, const QString& detail = {}) {
    return ask(&window, QMessageBox::Warning, question, detail, QMessageBox::Yes | QMessageBox::Cancel,
               QMessageBox::Cancel) == QMessageBox::Yes;
}

bool mayExportForPlay(QWidget& window, const editor::Document& document) {
    const std::optional<QString> errors = errorsOf(window, document.committed(), editor::outputOf(document).source);
    return errors && (errors->isEmpty() ||
                      insists(window, tr("This level cannot be played as it is. Export it anyway?"), *errors));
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
    // Whether a maze has to be playable depends on the format.
    if (!document.isMaze() && !mayExportForPlay(window, document))
        return;

    // The first kind of WAD keeps the map's own format.
    const QMap<QString, MapFormat> conversions{{tr("Doom WAD in the Doom format (*.wad)"), MapFormat::Doom},
                                               {tr("Doom WAD in the Hexen format (*.wad)"), MapFormat::Hexen},
                                               {tr("Doom WAD in UDMF (*.wad)"), MapFormat::Udmf}};
    const QString plainTables = tr("Plain C tables for your own firmware (*.h)");
    QStringList filters{tr("Doom WAD (*.wad)"),
                        conversions.key(MapFormat::Doom),
                        conversions.key(MapFormat::Hexen),
                        conversions.key(MapFormat::Udmf),
                        tr("PK3 with all of its resources (*.pk3)"),
                        tr("Flash pack (*.bin)"),
                        tr("Flash pack as Intel HEX (*.hex)"),
                        tr("Flash pack as a C array (*.h)"),
                        plainTables};
    const QString squares = tr("Picture with a square for each cell (*.png)");
    if (document.isMaze())
        filters << tr("Pacman layout (*.lay)") << tr("Tiled map (*.tmx)") << tr("Tiled map as JSON (*.tmj)")
                << tr("Table (*.csv)") << tr("Picture with a pixel for each cell (*.png)") << squares;
    const QString path = chooseOutput(&window, tr("Export"), fileNameOf(document), filters, filter);
    const bool forEditing = formats::outputFormatOf(path.toStdString()).map(formats::isForEditing).value_or(false);
    if (path.isEmpty() || (document.isMaze() && !forEditing && !mayExportForPlay(window, document)))
        return;
    // A file that is open here is refused outright, by the export itself.
    if (!editor::documentAt(workspace, path) && !mayReplaceByExport(window, document, path))
        return;

    std::optional<Level> level;
    QString advice;
    if (conversions.contains(filter) && editor::isWadPath(path)) {
        const std::optional<edit::Converted> converted =
            convertIfAgreed(window, document.committed(), conversions[filter]);
        if (!converted)
            return;
        level = converted->level;
        advice = converted->hasGamesNamespace ? ' ' + namespaceAdvice() : QString();
    }

    const QString name = QFileInfo(path).fileName();
    const auto header = filter == plainTables ? editor::HeaderContent::PlainTables : editor::HeaderContent::Pack;
    const auto job = [&](const editor::WriteRunner& run) {
        return editor::exportLevel(workspace, document, path, level, run, header,
                                   filter == squares ? formats::kMaxCellPixels : 1);
    };
    if (const auto warnings =
            writeOrReport(window, tr("Writing %1…").arg(name), tr("The level was not exported."), job))
        announceWritten(workspace,
                        tr("Exported %1 (%2).").arg(name, QLocale().formattedDataSize(QFileInfo(path).size(), 1)) +
                            advice,
                        *warnings);
}

} // namespace sw::ui
