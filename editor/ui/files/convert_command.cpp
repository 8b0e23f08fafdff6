#include "ui/files/convert_command.h"

#include "level/letters.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

#include <QMenu>

namespace sw::ui {
namespace {

void convertDocument(QWidget& window, editor::Workspace& workspace, MapFormat format) {
    editor::Document& document = workspace.document();
    const std::optional<edit::Converted> converted = convertIfAgreed(window, document.committed(), format);
    if (!converted)
        return;
    const bool changes = converted->level != document.committed();
    if (!document.commit("Convert Map Format", converted->level.content))
        return;
    const std::string& space = document.sectors().dialect().udmfNamespace;
    const QString name = format == MapFormat::Udmf ? tr("UDMF, with the namespace “%1”").arg(toQString(space))
                                                   : tr("the %1 format").arg(toQString(nameOf(format)));
    const QString done = (changes ? tr("The map is now in %1.") : tr("The map is already in %1.")).arg(name);
    Q_EMIT workspace.announced(converted->hasGamesNamespace ? done + ' ' + namespaceAdvice() : done, false);
}

} // namespace

std::optional<edit::Converted> convertIfAgreed(QWidget& window, const Level& level, MapFormat format) {
    const auto converted =
        readWithProgress(&window, tr("Converting the map…"), [level, format] { return edit::convert(level, format); });
    if (!converted)
        return std::nullopt;
    if (!*converted) {
        report(&window, tr("The map cannot be converted."), converted->error());
        return std::nullopt;
    }
    QStringList losses;
    for (const std::string& loss : (*converted)->losses)
        losses << "• " + toQString(loss);
    if (!losses.isEmpty() &&
        ask(&window, QMessageBox::Warning,
            tr("Not all of this map carries over to the %1 format. Convert it anyway?").arg(toQString(nameOf(format))),
            losses.join('\n'), QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return std::nullopt;
    return **converted;
}

QString namespaceAdvice() {
    return tr("dsda-doom's releases do not take this namespace: for them, choose that port and convert again.");
}

void addConvertActions(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    QMenu& menu = *actions.menu(Menu::File).addMenu(tr("Con&vert Map Format"));
    for (const auto& [format, text] :
         {std::pair{MapFormat::Doom, tr("To &Doom Format")}, std::pair{MapFormat::Hexen, tr("To &Hexen Format")},
          std::pair{MapFormat::Udmf, tr("To &UDMF")}})
        actions.add(menu, {.id = "file.convert-" + toQString(toLower(nameOf(format))),
                           .text = text,
                           .run = [&window, &workspace, format] { convertDocument(window, workspace, format); },
                           .levels = Levels::Sectors});
}

} // namespace sw::ui
