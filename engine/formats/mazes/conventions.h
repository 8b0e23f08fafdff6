// The meanings that characters and values have without being told.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// A field for an empty cell, in a table that would lose a row of blank ones.
inline constexpr std::string_view kEmptyField = "_";

/// Sets `Symbol::plain` for the characters of Berkeley's layouts, their agents' digits, the names of cells, and ones
/// that make a wall round zeros.
void applyConventions(SymbolGrid& grid);

/// By its name in any letter case, with `_` or a space for the hyphen.
std::optional<Cell> cellNamed(std::string_view name);

} // namespace sw::formats
