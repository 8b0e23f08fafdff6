// `.lay` files: the text mazes of the Berkeley Pacman projects, with a character for each cell.
#pragma once

#include "formats/warnings.h"
#include "level/error.h"
#include "level/maze.h"

namespace sw::formats {

struct SymbolGrid;

/// `text` is UTF-8. The maze has the Arcade rules, with as many ghosts as it draws. Errors name the line.
Result<SymbolGrid> parseLayoutGrid(std::string_view text);

/// For a layout whose characters are all plain.
Result<Maze> parseLayout(std::string_view text);

/// Warns of what would not be read back.
std::string layoutText(const Maze& maze, Warnings& warnings);

} // namespace sw::formats
