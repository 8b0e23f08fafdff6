// Finds the mazes in C and C++ source: tables of numbers, characters or names, and lists of strings.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// Those of at least 5 rows and 5 columns, under their names in the source. Never none.
Result<std::vector<SymbolGrid>> parseCArrays(std::string_view source);

} // namespace sw::formats
