// A level as C macros and tables, of the types in plain_types.h.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"

namespace sw::formats {

struct PlainMacro {
    std::string name;
    std::string value;
};

struct PlainTable {
    std::string type;
    std::string name;
    std::string dimensions;        ///< Such as "[21][19]". Empty for a struct.
    std::vector<std::string> rows; ///< Never none: C has no empty arrays.
};

/// Each name follows the level's own, such as "_lines" in `map_e1m1_lines`.
struct PlainLevel {
    std::vector<PlainMacro> macros;
    std::vector<PlainTable> tables;
    /// The members of its `sw_maze` or `sw_map`, after the title. "{name}" stands for the level's name, and "{NAME}"
    /// for that in capitals.
    std::vector<std::string> info;
};

PlainLevel plainMaze(const Maze& maze);
/// Refuses a level whose records cannot be numbered in 16 bits.
Result<PlainLevel> plainSectors(const OutputLevel& output, Warnings& warnings);

} // namespace sw::formats
