// What a level asks of the board's memory, and whether the board can play it.
#pragma once

#include "pack/level_view.h"

namespace sw::pack {

inline constexpr int kMaxMazeSide = 64;
inline constexpr std::uint32_t kMaxTreeDepth = 512;
/// The bytes that the console keeps for the level being played.
inline constexpr std::uint32_t kLevelRam = 52 * 1024;
/// Of those, for what changes in a sector level.
inline constexpr std::uint32_t kStateRam = 28 * 1024;
/// What a maze game takes besides its scratch. It is rounded up, so that the figure is the same on every machine.
inline constexpr std::uint32_t kMazeGameRam = 1024;

/// Why the board cannot play a level.
enum class Misfit : std::uint8_t { None, MazeTooLarge, TreeTooDeep, TooManySectors, NoStart };

struct Needs {
    std::uint32_t ram = 0; ///< In bytes. At most `kLevelRam` where there is no misfit.
    Misfit misfit = Misfit::None;
    /// The part of `ram` that grows with the level, and the most that this may be for one of its kind.
    std::uint32_t added = 0;
    std::uint32_t mostAdded = 0;
};

/// `level` is of a `Pack`.
Needs needsOf(LevelView level);

} // namespace sw::pack
