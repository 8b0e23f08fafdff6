#include "ui/files/wad_maps.h"

#include "document/map_commands.h"
#include "document/materials.h"
#include "document/targets.h"
#include "edit/settle.h"
#include "formats/archive/zip_paths.h"
#include "formats/backups.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/map_dialog.h"
#include "ui/files/opening.h"
#include "ui/files/writing.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kNewSlotKey = "new-map/slot";
constexpr auto kNewFormatKey = "new-map/format";

MapPlace placeOfItsOwn() {
    MapChoice last = choiceOf({editor::newSectorLevel()});
    const QSettings stored;
    last.format = static_cast<MapFormat>(stored.value(kNewFormatKey, static_cast<int>(last.format)).toInt());
    if (const std::string slot = stored.value(kNewSlotKey).toString().toStdString(); suitsGame(slot, last.game))
        last.slot = slot;
    return {.label = tr("In a new file"), .start = last};
}

void rememberChoice(const MapChoice& choice) {
    editor::rememberForNewLevels(choice.game, choice.port);
    QSettings stored;
    stored.setValue(kNewSlotKey, toQString(choice.slot));
    stored.setValue(kNewFormatKey, static_cast<int>(choice.format));
}

/// Where the active map's siblings are. Empty if the user cancelled.
std::optional<MapPlace> placeOfActiveMap(QWidget& window, const editor::Workspace& workspace) {
    const editor::SharedFile& wad = workspace.document().origin().wad;
    return wad->isNamedByFile() ? placeInMod(window, workspace, wad->mod()) : placeInWad(workspace, wad);
}

/// An empty level with the active map's very namespace, if it is to be that map's like.
SectorLevel blankFor(const editor::Workspace& workspace, const MapAnswer& answer) {
    const MapChoice& start = answer.place.start;
    const MapChoice& choice = answer.choice;
    Records records;
    if ((answer.place.wad || !answer.place.mod.empty()) &&
        std::tie(start.game, start.port, start.format) == std::tie(choice.game, choice.port, choice.format)) {
        const Dialect& model = workspace.document().sectors().dialect();
        records.dialect = std::make_shared<const Dialect>(
            Dialect{.format = model.format, .udmfNamespace = model.udmfNamespace, .target = model.target});
    }
    return SectorLevel(records);
}

/// So that the first room of the active map, and the doors in it, have the game's own pictures.
void chooseGamesTextures(editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    const Sector room = edit::defaultSector();
    const Material wall = edit::wallMaterialOf(document.sectors(), {});
    document.chosenMaterials = {editor::asShipped(room.floorMaterial, Surface::Flat, document),
                                editor::asShipped(room.ceilingMaterial, Surface::Flat, document),
                                editor::asShipped(wall, Surface::Wall, document)};
    workspace.changeSettings([&](editor::Settings& settings) { settings.material = document.chosenMaterials.floor; });
}

/// Runs a change to the active map's file, and tells how it went.
bool changeMaps(QWidget& window, editor::Workspace& workspace, const QString& failed, const QString& done,
                const WriteJob& job) {
    workspace.tool().cancel();
    const QString name = QFileInfo(toQString(editor::homeOf(*workspace.document().origin().wad))).fileName();
    const auto warnings = writeOrReport(window, tr("Writing %1…").arg(name), failed, job);
    if (warnings)
        announceWritten(workspace, done, *warnings);
    return warnings.has_value();
}

std::optional<MapAnswer> askForSlot(QWidget& window, const editor::Workspace& workspace, const QString& title,
                                    const QString& button, const QString& remark) {
    const std::optional<MapPlace> place = placeOfActiveMap(window, workspace);
    if (!place)
        return std::nullopt;
    return askAboutMap(window,
                       {.title = title, .button = button, .places = {*place}, .asksTarget = false, .remark = remark});
}

void renameActiveMap(QWidget& window, editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    const QString old = toQString(document.committed().name);
    const auto answer = askForSlot(window, workspace, tr("Rename %1").arg(old), tr("Rename"),
                                   tr("A MAPINFO or a script that names this map is not changed."));
    if (!answer)
        return;
    const std::string& name = answer->choice.slot;
    changeMaps(window, workspace, tr("The map was not renamed."), tr("%1 is now %2.").arg(old, toQString(name)),
               [&](const editor::WriteRunner& run) { return editor::renameMap(workspace, document, name, run); });
}

void copyActiveMap(QWidget& window, editor::Workspace& workspace) {
    const editor::Document& document = workspace.document();
    const QString old = toQString(document.committed().name);
    const auto answer = askForSlot(window, workspace, tr("Copy %1").arg(old), tr("Copy"),
                                   document.modified() ? tr("The copy is saved with your changes.") : QString());
    if (!answer)
        return;
    const std::string& name = answer->choice.slot;
    const Result<editor::SharedFile> wad = wadAt(workspace, answer->place, name);
    const auto copy = [&](const editor::WriteRunner& run) {
        return wad ? editor::copyMap(workspace, document, name, *wad, run) : failure(wad);
    };
    if (changeMaps(window, workspace, tr("The map was not copied."), tr("Copied %1 to %2.").arg(old, toQString(name)),
                   copy))
        openLevel(window, workspace, toQString(answer->place.wad ? (*wad)->path() : answer->place.mod), name);
}

void removeActiveMap(QWidget& window, editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    const formats::LevelFile& wad = *document.origin().wad;
    const QString name = toQString(document.committed().name);
    const QString backup = toQString(formats::backupPath(formats::fileOnDisk(wad.path()), 1));
    QStringList outcome{tr("Undo does not bring it back.")};
    if (document.modified())
        outcome << tr("Its unsaved changes are lost.");
    if (document.origin().map)
        outcome << tr("The file as it is now is kept as “%1”.").arg(QFileInfo(backup).fileName());
    if (offer(&window, QMessageBox::Warning,
              tr("Remove %1 from “%2”?").arg(name, QFileInfo(toQString(editor::homeOf(wad))).fileName()),
              outcome.join(' '),
              {{QMessageBox::Cancel, tr("Cancel")}, {QMessageBox::Yes, tr("&Remove")}}) == QMessageBox::Yes)
        changeMaps(window, workspace, tr("The map was not removed."), tr("Removed %1.").arg(name),
                   [&](const editor::WriteRunner& run) { return editor::removeMap(workspace, document, run); });
}

} // namespace

void newMap(QWidget& window, editor::Workspace& workspace, bool inFile) {
    MapQuestion question{tr("New Map"), tr("Create"), {placeOfItsOwn()}};
    if (workspace.document().origin().wad) {
        const std::optional<MapPlace> place = placeOfActiveMap(window, workspace);
        if (!place)
            return;
        question.places.push_back(*place);
        question.first = inFile ? 1 : 0;
    }
    const std::optional<MapAnswer> answer = askAboutMap(window, question);
    if (!answer)
        return;
    const std::string& slot = answer->choice.slot;
    const bool alone = !answer->place.wad && answer->place.mod.empty();
    const Result<editor::SharedFile> wad = alone ? editor::SharedFile() : wadAt(workspace, answer->place, slot);
    if (!wad)
        return report(&window, tr("No map was added."), wad.error());
    const std::optional<Level> level = levelAs(window, blankFor(workspace, *answer), answer->choice);
    const auto assets = level ? resourcesOfMap(workspace, *wad, *level) : nullptr;
    if (!assets)
        return;
    if (alone) {
        rememberChoice(answer->choice);
        workspace.open(*level, {.title = toQString(slot), .assets = assets});
    } else {
        workspace.open(*level, editor::originIn(*wad, {}, slot, assets));
    }
    if (assets->resources())
        chooseGamesTextures(workspace);
    workspace.setTool(workspace.tool("rectangle"));
}

void addMapActions(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    const auto with = [&](void (*command)(QWidget&, editor::Workspace&)) {
        return [&window, &workspace, command] { command(window, workspace); };
    };
    const auto inWad = [&workspace] { return workspace.document().origin().wad != nullptr; };
    const auto hasSiblings = [&workspace] {
        const editor::SharedFile& wad = workspace.document().origin().wad;
        return wad && (wad->levels().size() > 1 || !wad->mod().empty());
    };
    const auto changeable = [=, &workspace] { return inWad() && !editor::isInGame(workspace.document()); };
    actions.add(Menu::File, {.id = "file.maps",
                             .text = tr("S&witch Map…"),
                             .keys = "Ctrl+M",
                             .run = with(openAnotherMap),
                             .enabled = hasSiblings,
                             .icon = "maps",
                             .levels = Levels::Sectors});
    QMenu& menu = *actions.menu(Menu::File).addMenu(tr("Ma&ps of This File"));
    const auto add = [&](const QString& id, const QString& text, const std::function<void()>& run,
                         const std::function<bool()>& enabled) {
        actions.add(menu, {.id = id, .text = text, .run = run, .enabled = enabled, .levels = Levels::Sectors});
    };
    add("file.add-map", tr("&Add Map…"), [&window, &workspace] { newMap(window, workspace, true); }, inWad);
    add("file.rename-map", tr("Re&name Map…"), with(renameActiveMap), changeable);
    add("file.copy-map", tr("&Copy Map…"), with(copyActiveMap), changeable);
    add("file.remove-map", tr("&Remove Map…"), with(removeActiveMap), changeable);
}

} // namespace sw::ui
