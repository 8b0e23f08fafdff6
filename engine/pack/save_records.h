// Which record of the save log holds what, and mazes as its records.
#pragma once

#include "pack/save_log.h"
#include "pack/saved_maze.h"

namespace sw::pack {

inline constexpr int kSettingsId = 0;
inline constexpr int kScoresId = 1;
inline constexpr int kProgressId = 2;
inline constexpr int kFirstMazeId = 8;

/// What a high score is kept under: a checksum of the maze's cells and rules.
std::uint32_t scoreKey(const SavedMaze& maze);

bool hasMaze(const SaveLog& log, int slot);
/// Leaves `maze` as it was unless it succeeds.
bool loadMaze(const SaveLog& log, int slot, SavedMaze& maze);
bool saveMaze(SaveLog& log, int slot, const SavedMaze& maze);
bool deleteMaze(SaveLog& log, int slot);

} // namespace sw::pack
