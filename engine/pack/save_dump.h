// The saves as a flashing tool has read them off a board.
#pragma once

#include "pack/saved_maze.h"

#include <span>

namespace sw::pack {

enum class DumpKind : std::uint8_t { NoLog, Log, TooNew };

/// A dump holds the save sectors from their start. What it lacks of them counts as erased. Any bytes are safe.
DumpKind kindOfDump(std::span<const std::byte> dump);
/// Whether the dump has a maze in that slot, which counts from 0. The board calls it "My maze 1" and so on.
bool readSavedMaze(std::span<const std::byte> dump, int slot, SavedMaze& maze);

} // namespace sw::pack
