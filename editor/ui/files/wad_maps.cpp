#include "ui/files/wad_maps.h"

#include "document/open_files.h"
#include "document/targets.h"
#include "formats/wad/wad_writer.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/opening.h"

#include <QInputDialog>
#include <QRegularExpression>

namespace sw::ui {
namespace {

void addMap(QWidget& window, editor::Workspace& workspace) {
    const editor::Document& model = workspace.document();
    const auto wad = model.origin().wad;
    std::vector<std::string> taken;
    for (const formats::LevelSummary& level : wad->levels())
        taken.push_back(level.name);
    for (const editor::Document* open : editor::documentsOfFile(workspace, model))
        taken.push_back(open->committed().name);
    const QString typed = QInputDialog::getText(&window, tr("Add Map"), tr("Name of the new map:"), QLineEdit::Normal,
                                                toQString(formats::nextMapName(taken)))
                              .trimmed()
                              .toUpper();
    const std::string name = typed.toStdString();
    if (name.empty())
        return;
    const auto refuse = [&](const QString& why) { ask(&window, QMessageBox::Warning, tr("No map was added."), why); };
    if (!typed.contains(QRegularExpression("^(MAP[0-9][0-9]|E[0-9]M[0-9])$")))
        return refuse(tr("Engines look for names like MAP07 or E2M3, and not “%1”.").arg(typed));
    if (std::ranges::find(taken, name) != taken.end())
        return refuse(tr("This WAD has a %1 already.").arg(typed));
    Records records;
    const Dialect& dialect = model.sectors().dialect();
    records.dialect = std::make_shared<const Dialect>(
        Dialect{.format = dialect.format, .udmfNamespace = dialect.udmfNamespace, .target = dialect.target});
    const auto assets = resourcesOfMap(workspace, wad, {SectorLevel(records), name});
    if (!assets)
        return;
    workspace.open({SectorLevel(records), name}, editor::originIn(wad, {}, name, assets));
    workspace.setTool(workspace.tool("rectangle"));
}

} // namespace

void addMapActions(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    const auto inWad = [&workspace] { return workspace.document().origin().wad != nullptr; };
    actions.add(Menu::File, {.id = "file.maps",
                             .text = tr("S&witch Map…"),
                             .keys = "Ctrl+M",
                             .run = [&window, &workspace] { openAnotherMap(window, workspace); },
                             .enabled =
                                 [&workspace] {
                                     const auto& wad = workspace.document().origin().wad;
                                     return wad && (wad->levels().size() > 1 || !wad->mod().empty());
                                 },
                             .icon = "maps",
                             .levels = Levels::Sectors});
    actions.add(Menu::File,
                {"file.add-map", tr("Add Ma&p…"), {}, [&window, &workspace] { addMap(window, workspace); }, inWad});
}

} // namespace sw::ui
