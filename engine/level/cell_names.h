// What cells are called in scripts, on the command line and in files.
#pragma once

#include "common/cell.h"

#include <array>
#include <string_view>

namespace sw {

/// In the order of `Cell`.
inline constexpr std::array<std::string_view, kCellKinds> kCellNames{"empty",  "wall",  "pellet",    "power-pellet",
                                                                     "player", "ghost", "ghost-door"};

constexpr std::string_view nameOf(Cell cell) {
    return kCellNames[static_cast<std::size_t>(cell)];
}

} // namespace sw
