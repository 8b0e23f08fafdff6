// What layouts and tables share: telling one from the other, and what is lost by writing a maze as either.
#pragma once

#include "formats/mazes/symbol_grid.h"

namespace sw::formats {

/// A table if the text has separators, and else a layout. `text` is UTF-8.
Result<SymbolGrid> parseTextGrid(std::string_view text);

struct TextGridFormat {
    std::string_view ending;
    MazeRules usualRules;
    std::string (*lineOf)(std::string row); ///< From a layout's row, without the line end.
};

/// Warns of what would not be read back.
std::string textGridOf(const Maze& maze, const TextGridFormat& format, Warnings& warnings);

} // namespace sw::formats
