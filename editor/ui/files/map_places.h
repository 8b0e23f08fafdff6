// Where a map can go, and what it would be there: its slot, game, port and format.
#pragma once

#include "document/open_files.h"

class QWidget;

namespace sw::ui {

struct MapChoice {
    std::string slot; ///< In capitals.
    std::string game;
    std::string port;
    MapFormat format = MapFormat::Doom;
};

/// A WAD, the `maps` folder of a zip or a folder, or with neither, no file yet.
struct MapPlace {
    QString label;
    editor::SharedFile wad;
    std::string mod;
    std::vector<std::string> taken; ///< The names of its maps, saved or not.
    MapChoice start;                ///< Without a slot, the first free one is offered.

    /// Whether the file's name says which map it is.
    bool fixesSlot() const { return wad && wad->isNamedByFile(); }
};

/// What a level is now.
MapChoice choiceOf(const Level& level);

/// Whether the game names its own maps in that way.
bool suitsGame(const std::string& slot, const std::string& game);
std::string freeSlot(std::vector<std::string> taken, const std::string& game);

/// Each starts with the game, the port and the format of a map that is there, if any is.
MapPlace placeInWad(const editor::Workspace& workspace, const editor::SharedFile& wad);
/// Empty if the user cancelled.
std::optional<MapPlace> placeInMod(QWidget& window, const editor::Workspace& workspace, const std::string& mod);

/// The WAD that a map of this name goes into.
Result<editor::SharedFile> wadAt(const editor::Workspace& workspace, const MapPlace& place, const std::string& slot);

/// `level`, told and converted. Empty if the user declines the losses, or once told why it cannot be done.
std::optional<Level> levelAs(QWidget& window, const SectorLevel& level, const MapChoice& choice);

} // namespace sw::ui
