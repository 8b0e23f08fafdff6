// Generate Maze: a new maze, new corridors in the selection, or the rest of a half-drawn maze. The plan previews it.
#pragma once

#include "document/document.h"
#include "operations/mazes.h"

class QWidget;

namespace sw::ui {

/// Modal. Changes the document's maze, and returns what the generator was told, unless the user cancels.
std::optional<operations::Recipe> generateMaze(editor::Document& document, const operations::Recipe& offered,
                                               const std::optional<edit::CellBox>& selection, QWidget& plan);

} // namespace sw::ui
