// `.lay` files: the text mazes of the Berkeley Pacman projects.
#pragma once

#include "formats/warnings.h"
#include "level/error.h"
#include "level/maze.h"

namespace sw::formats {

/// `text` is UTF-8. The maze has the Arcade rules, with as many ghosts as it draws. The error names the line and the
/// column.
Result<Maze> parseLayout(std::string_view text);

/// Warns of what would not be read back.
std::string layoutText(const Maze& maze, Warnings& warnings);

} // namespace sw::formats
