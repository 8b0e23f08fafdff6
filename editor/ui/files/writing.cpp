#include "ui/files/writing.h"

#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

namespace sw::ui {

std::optional<formats::Warnings> writeOrReport(QWidget& window, const QString& doing, const QString& failed,
                                               const WriteJob& job) {
    bool cancelled = false;
    const Result<formats::Warnings> written = job([&](const editor::Write& write) {
        const auto result = writeWithProgress(&window, doing, write);
        cancelled = !result;
        return result.value_or(refused("cancelled"));
    });
    if (written)
        return *written;
    if (!cancelled)
        report(&window, failed, written.error());
    return std::nullopt;
}

void announceWritten(editor::Workspace& workspace, const QString& done, const formats::Warnings& warnings) {
    QStringList message{done};
    for (const std::string& warning : warnings)
        message << toQString(warning);
    // Other tabs than the active one may have been saved or renamed.
    Q_EMIT workspace.changed(editor::Change::History);
    Q_EMIT workspace.announced(shortList(message, 8), !warnings.empty());
}

QString fileNameOf(const editor::Document& document) {
    return document.origin().wad ? toQString(document.committed().name) : document.origin().title;
}

} // namespace sw::ui
