#include "ui/files/save_as_map.h"

#include "formats/archive/zip_paths.h"
#include "formats/wad/wad.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/map_dialog.h"
#include "ui/files/reading.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

bool hasOwnColours(const SectorLevel& level) {
    const auto anyOwn = [](auto... materials) {
        return ((materials && materials.kind() != Material::Kind::Texture) || ...);
    };
    for (const auto& [id, sector] : level.sectors())
        if (anyOwn(sector.floorMaterial, sector.ceilingMaterial))
            return true;
    for (const auto& [id, side] : level.sides())
        if (anyOwn(side.upper, side.middle, side.lower))
            return true;
    return false;
}

std::nullopt_t notSaved(QWidget& window, const Error& error) {
    report(&window, tr("The level was not saved."), error);
    return std::nullopt;
}

std::optional<MapPlace> placeAtPath(QWidget& window, const editor::Workspace& workspace, const QString& path) {
    const std::string target = path.toStdString();
    if (formats::hasZipEnding(target)) {
        if (!QFileInfo::exists(path))
            return notSaved(window, badInput("{} is not there; to start a new file, save as a .wad", target).value());
        return placeInMod(window, workspace, target);
    }
    const auto wad =
        readWithProgress(&window, readingText(path), [target] { return formats::LevelFile::openWad(target); });
    if (!wad)
        return std::nullopt;
    if (!*wad)
        return notSaved(window, wad->error());
    if ((*wad)->wad()->isGame())
        return notSaved(window,
                        refused("{} is a game's IWAD, which is never changed; choose another name", target).value());
    return placeInWad(workspace, editor::sharedWad(workspace, **wad));
}

/// What is told of the level stands. Otherwise it takes after the maps that it joins.
void suggest(MapPlace& place, const Level& level) {
    MapChoice own = choiceOf(level);
    const Target& target = level.sectorLevel()->dialect().target;
    if (!place.start.game.empty() && !target.gameTold && !target.portTold && own.format == MapFormat::Doom)
        own = {own.slot, place.start.game, place.start.port, place.start.format};
    if (place.fixesSlot())
        own.slot = place.start.slot;
    else if (std::ranges::count(place.taken, own.slot) > 0)
        own.slot.clear();
    place.start = own;
}

bool mayReplaceMap(QWidget& window, const formats::LevelFile& wad, const std::string& slot) {
    if (std::ranges::count(wad.levels(), slot, &formats::LevelSummary::name) == 0)
        return true;
    const QString home = QFileInfo(toQString(editor::homeOf(wad))).fileName();
    return offer(&window, QMessageBox::Warning, tr("Replace %1 of “%2” with this level?").arg(toQString(slot), home),
                 tr("All else in it stays as it is."),
                 {{QMessageBox::Cancel, tr("Cancel")}, {QMessageBox::Yes, tr("&Replace")}}) == QMessageBox::Yes;
}

} // namespace

bool isNewMap(const editor::Document& document) {
    const editor::Origin& origin = document.origin();
    return !document.isMaze() && origin.sourcePath.isEmpty() && origin.title == toQString(document.committed().name);
}

std::optional<MapToSave> askHowToSave(QWidget& window, const editor::Workspace& workspace,
                                      const editor::Document& document, const QString& path) {
    std::optional<MapPlace> place = placeAtPath(window, workspace, path);
    if (!place)
        return std::nullopt;
    suggest(*place, document.committed());
    std::optional answer = MapAnswer{*place, place->start};
    if (!isNewMap(document) || place->start.slot != document.committed().name) {
        const QString remark = tr("A WAD has no colours of its own: the nearest Doom textures stand in for them.");
        answer = askAboutMap(window, {.title = tr("Save into %1").arg(QFileInfo(path).fileName()),
                                      .button = tr("Save"),
                                      .places = {*place},
                                      .mayReplace = true,
                                      .remark = hasOwnColours(document.sectors()) ? remark : QString()});
    }
    if (!answer)
        return std::nullopt;
    const Result<editor::SharedFile> wad = wadAt(workspace, *place, answer->choice.slot);
    if (!wad)
        return notSaved(window, wad.error());
    if (!mayReplaceMap(window, **wad, answer->choice.slot))
        return std::nullopt;
    const std::optional<Level> level = levelAs(window, document.sectors(), answer->choice);
    if (!level)
        return std::nullopt;
    return MapToSave{*level, *wad};
}

} // namespace sw::ui
