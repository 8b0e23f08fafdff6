// A maze as rows of text, in the characters of the Berkeley Pacman layouts.
#pragma once

#include "level/error.h"
#include "level/maze.h"

#include <optional>

namespace sw::formats {

/// From north to south.
std::vector<std::string> mazeRows(const Maze& maze);

/// The same, with the digits of the starts that have one.
std::vector<std::string> numberedRows(const Maze& maze);

/// Empty for a digit too, whose meaning depends on the rest of the layout.
std::optional<Cell> cellOfLetter(char letter);

/// The error names the column.
Result<std::vector<Cell>> parseMazeRow(std::string_view row);

/// For text from elsewhere, where digits may be a grid's numbers and not ghosts. Where `1` is the only wall, it becomes
/// `%` and `0` a space. A digit that stands too often to be a ghost's number is an error.
Result<std::string> resolveDigits(std::string_view text);

} // namespace sw::formats
