// Generate Maze: a seed and a size, whose result the plan previews.
#pragma once

#include "document/document.h"

class QWidget;

namespace sw::ui {

/// Modal. Replaces the document's maze, and returns the seed, unless the user cancels.
std::optional<int> generateMaze(editor::Document& document, int firstSeed, QWidget& plan);

} // namespace sw::ui
