// The questions that take a level into a WAD or a PK3, when it is in none yet.
#pragma once

#include "document/open_files.h"

class QWidget;

namespace sw::ui {

/// Whether New Map has started it, and it has had no file since.
bool isNewMap(const editor::Document& document);

struct MapToSave {
    Level level; ///< Under its slot's name, told and converted.
    editor::SharedFile wad;
};

/// For the WAD or the existing zip at `path`. A new map is not asked about again, unless its slot is taken. Empty if
/// the user cancels, or once told why it cannot be done.
std::optional<MapToSave> askHowToSave(QWidget& window, const editor::Workspace& workspace,
                                      const editor::Document& document, const QString& path);

} // namespace sw::ui
