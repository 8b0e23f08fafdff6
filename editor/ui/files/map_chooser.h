// Asks which of a file's levels to open.
#pragma once

#include "formats/level_file.h"

class QWidget;

namespace sw::ui {

/// The sector levels of a flash pack are good only for packing.
enum class MapUse : std::uint8_t { Editing, Packing };

/// Modal. Gives indices in `file.levels()`, and none if the user cancels. Of a lone level it asks nothing.
std::vector<std::size_t> chooseMaps(const formats::LevelFile& file, QWidget* parent, MapUse use = MapUse::Editing);

} // namespace sw::ui
