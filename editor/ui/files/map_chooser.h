// Asks which of a file's levels to open.
#pragma once

#include "formats/level_file.h"

class QWidget;

namespace sw::ui {

/// Modal. Gives indices in `file.levels()`, and none if the user cancels. Of a lone level it asks nothing.
std::vector<std::size_t> chooseMaps(const formats::LevelFile& file, QWidget* parent);

} // namespace sw::ui
