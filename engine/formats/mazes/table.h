// Mazes as tables of values: CSV, and numbers with spaces between them.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// A comma, a semicolon, a tab, or a space between numbers. Empty for text with a character for each cell.
std::optional<char> separatorOf(std::string_view text);

/// `text` is UTF-8.
Result<SymbolGrid> parseTable(std::string_view text, char separator);

/// In a layout's characters, with commas. Warns of what would not be read back.
std::string tableText(const Maze& maze, Warnings& warnings);

} // namespace sw::formats
