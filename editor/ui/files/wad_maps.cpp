#include "ui/files/wad_maps.h"

#include "document/open_files.h"
#include "document/targets.h"
#include "formats/wad/wad_writer.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/map_chooser.h"
#include "ui/files/reading.h"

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

void openMaps(QWidget& window, editor::Workspace& workspace, const std::shared_ptr<const formats::LevelFile>& wad) {
    std::vector<std::size_t> chosen = chooseMaps(*wad, &window);
    for (const auto& open : workspace.documents())
        if (open->origin().wad == wad && std::erase(chosen, open->origin().map) > 0)
            workspace.activate(*open);
    auto index = chosen.begin();
    for (const Result<Level>& level : loadLevels(*wad, chosen, &window)) {
        if (!level)
            return report(&window, tr("The map cannot be opened."), level.error());
        const Level map = editor::withRememberedTarget(*level, toQString(wad->path()));
        const auto assets = resourcesOfMap(workspace, wad, map);
        if (!assets)
            return;
        workspace.open(map, editor::originIn(wad, *index++, map.name, assets));
    }
}

void addMapActions(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    const auto inWad = [&workspace] { return workspace.document().origin().wad != nullptr; };
    actions.add(
        Menu::File,
        {.id = "file.maps",
         .text = tr("S&witch Map…"),
         .keys = "Ctrl+M",
         .run = [&window,
                 &workspace] { openMaps(window, workspace, std::shared_ptr(workspace.document().origin().wad)); },
         .enabled = [=, &workspace] { return inWad() && workspace.document().origin().wad->levels().size() > 1; },
         .icon = "maps",
         .levels = Levels::Sectors});
    actions.add(Menu::File,
                {"file.add-map", tr("Add Ma&p…"), {}, [&window, &workspace] { addMap(window, workspace); }, inWad});
}

} // namespace sw::ui
