// What the user says that symbols mean, and the maze that a grid then is.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// By the symbols' names.
using Legend = std::map<std::string, Cell, std::less<>>;

/// Stands for every symbol that has no other meaning.
inline constexpr std::string_view kOtherSymbols = "other";

/// Each entry is SYMBOL=MEANING, such as "@=wall". A later one overrides an earlier.
Result<Legend> parseLegend(std::span<const std::string> entries);
std::vector<std::string> legendEntries(const Legend& legend);

/// What the legend says, or else what is plain.
std::optional<Cell> meaningOf(const Symbol& symbol, const Legend& legend);
bool explainsAll(const Legend& legend, const SymbolGrid& grid);

/// `legend`, with a likely meaning for each symbol that has none. Only for showing to the user.
Legend withSuggestions(Legend legend, const SymbolGrid& grid);

/// Of several layers, the highest that is not empty gives the cell. A small grid is padded with wall. The error names
/// every symbol that has no meaning.
Result<Level> mazeOfGrid(const SymbolGrid& grid, const Legend& legend);

/// What the reader took for granted, and what it left out.
Warnings notesOn(const SymbolGrid& grid, const Legend& legend);

/// `usual`, with a ghost for each start. Without a start no ghost plays, and the count waits for one.
MazeRules withDrawnGhosts(MazeRules usual, const Maze& maze);

} // namespace sw::formats
