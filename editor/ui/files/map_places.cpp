#include "ui/files/map_places.h"

#include "document/map_commands.h"
#include "document/targets.h"
#include "formats/files.h"
#include "formats/profile_files.h"
#include "formats/wad/wad_writer.h"
#include "level/letters.h"
#include "level/target.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/convert_command.h"
#include "ui/files/reading.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

bool hasEpisodes(const std::string& game) {
    const profile::Library& library = formats::installedProfiles();
    return library.hasGame(game) && library.settings({game}).has("map names", "episodes");
}

/// `isThere` tells the open maps that belong to the place. The active one is the model, or else any other.
void describeMaps(MapPlace& place, const editor::Workspace& workspace, const formats::LevelFile* file,
                  const std::function<bool(const formats::LevelFile&)>& isThere) {
    std::optional<Level> model;
    for (std::size_t index = 0; file && index < file->levels().size(); ++index)
        place.taken.push_back(file->levels()[index].name);
    for (const auto& open : workspace.documents()) {
        if (!open->origin().wad || !isThere(*open->origin().wad))
            continue;
        place.taken.push_back(open->committed().name);
        if (!model || open.get() == &workspace.document())
            model = open->committed();
    }
    if (!model && file && !file->levels().empty())
        if (const Result<Level> first = file->load(0))
            model = editor::withRememberedTarget(*first, file->sourceOf(0)->file);
    if (model)
        place.start = choiceOf({model->content});
}

} // namespace

MapChoice choiceOf(const Level& level) {
    const SectorLevel& sectors = *level.sectorLevel();
    const profile::Choice& choice = sectors.profile().choice;
    return {formats::asMarkerName(level.name), choice.game, choice.port, sectors.dialect().format};
}

bool suitsGame(const std::string& slot, const std::string& game) {
    return formats::isMapSlot(slot) && slot.starts_with('E') == hasEpisodes(game);
}

std::string freeSlot(std::vector<std::string> taken, const std::string& game) {
    // The first name sets the pattern, and no game has these two.
    taken.insert(taken.begin(), hasEpisodes(game) ? "E0M0" : "MAP00");
    return formats::nextMapName(taken);
}

MapPlace placeInWad(const editor::Workspace& workspace, const editor::SharedFile& wad) {
    MapPlace place{tr("In %1").arg(QFileInfo(toQString(wad->path())).fileName()), wad};
    describeMaps(place, workspace, wad.get(), [&](const formats::LevelFile& open) { return &open == wad.get(); });
    if (place.fixesSlot())
        place.start.slot = toUpper(formats::stemOf(wad->path()));
    return place;
}

std::optional<MapPlace> placeInMod(QWidget& window, const editor::Workspace& workspace, const std::string& mod) {
    const auto file = readLevelFile(toQString(mod), &window);
    if (!file)
        return std::nullopt;
    MapPlace place{tr("In the maps folder of %1").arg(QFileInfo(toQString(mod)).fileName()), nullptr, mod};
    // It may have no map yet. If it cannot be read at all, writing to it says so.
    describeMaps(place, workspace, *file ? &**file : nullptr,
                 [&](const formats::LevelFile& open) { return formats::sameFile(open.mod(), mod); });
    return place;
}

Result<editor::SharedFile> wadAt(const editor::Workspace& workspace, const MapPlace& place, const std::string& slot) {
    if (place.wad)
        return place.wad;
    Result<editor::SharedFile> wad = editor::wadForMap(workspace, place.mod, slot);
    if (wad && !(*wad)->isNamedByFile())
        return refused("{} holds several maps; choose another slot", (*wad)->path());
    return wad;
}

std::optional<Level> levelAs(QWidget& window, const SectorLevel& level, const MapChoice& choice) {
    const auto told = [&](const Level& old) -> std::optional<Level> {
        const Result<SectorLevel> sectors =
            withTold(*old.sectorLevel(), formats::installedProfiles(), choice.game, choice.port, {choice.slot});
        if (sectors)
            return Level{*sectors, choice.slot};
        report(&window, tr("The map cannot be converted."), sectors.error());
        return std::nullopt;
    };
    const auto converted = [&](const Level& old) -> std::optional<Level> {
        const std::optional<edit::Converted> agreed = convertIfAgreed(window, old, choice.format);
        return agreed ? std::optional(agreed->level) : std::nullopt;
    };
    // A conversion goes by the port, and one that plays only Doom's format does not know what the others' specials
    // mean.
    if (choice.format == MapFormat::Doom && level.dialect().format != MapFormat::Doom) {
        const std::optional<Level> plain = converted({level, choice.slot});
        return plain ? told(*plain) : plain;
    }
    const std::optional<Level> retold = told({level, choice.slot});
    return retold ? converted(*retold) : retold;
}

} // namespace sw::ui
