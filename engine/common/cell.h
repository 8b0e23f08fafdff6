// What a maze is made of, and how large it is when one stands in it.
#pragma once

#include "common/rgb.h"

#include <compare>
#include <concepts>
#include <cstdint>

namespace sw {

/// The values are stored in flash packs.
enum class Cell : std::uint8_t { Empty, Wall, Pellet, PowerPellet, Player, Ghost, GhostDoor };
inline constexpr int kCellKinds = 7;

/// Row 0 is the northernmost.
struct CellPos {
    int column = 0;
    int row = 0;

    friend auto operator<=>(CellPos, CellPos) = default;
};

/// A maze's south-west corner is the origin, and its row 0 is the northernmost.
inline constexpr int kCellSize = 64;
inline constexpr int kMazeCeiling = 96;
inline constexpr int kMazeLight = 255;
inline constexpr Rgb kMazeWallColour = Rgb::of(0x3B5BFF);
inline constexpr Rgb kMazeFloorColour = Rgb::of(0x3A3D52);
inline constexpr Rgb kMazeCeilingColour = Rgb::of(0x1B1C2B);

/// A maze, however it is stored.
template <class Cells>
concept CellSource = requires(const Cells& cells) {
    { cells.width() } -> std::convertible_to<int>;
    { cells.height() } -> std::convertible_to<int>;
    { cells.at(0, 0) } -> std::same_as<Cell>;
};

} // namespace sw
