// Small pictures in one ink, for the status bar and the map.
#pragma once

#include "console/canvas.h"

namespace sw::console {

inline constexpr int kIconWidth = 7;

/// Rows from the top, with the leftmost pixel in bit 6.
using Icon = std::span<const std::uint8_t>;

inline constexpr std::array<std::uint8_t, 7> kHeartIcon{0x36, 0x7F, 0x7F, 0x7F, 0x3E, 0x1C, 0x08};
inline constexpr std::array<std::uint8_t, 7> kStarIcon{0x08, 0x08, 0x7F, 0x3E, 0x1C, 0x36, 0x22};
inline constexpr std::array<std::uint8_t, 7> kSkullIcon{0x3E, 0x7F, 0x49, 0x7F, 0x77, 0x3E, 0x2A};
inline constexpr std::array<std::uint8_t, 7> kFlagIcon{0x78, 0x7F, 0x7F, 0x7F, 0x47, 0x40, 0x40};
inline constexpr std::array<std::uint8_t, 9> kCupIcon{0x7F, 0x5D, 0x5D, 0x3E, 0x1C, 0x08, 0x08, 0x1C, 0x3E};
inline constexpr std::array<std::uint8_t, 11> kKeyIcon{0x3E, 0x77, 0x63, 0x77, 0x3E, 0x18,
                                                       0x18, 0x1E, 0x18, 0x1F, 0x1F};

inline void drawIcon(const Canvas& canvas, Pixel middle, Icon icon, Ink ink, int scale = 1) {
    const Pixel corner{middle.x - kIconWidth * scale / 2, middle.y - static_cast<int>(icon.size()) * scale / 2};
    canvas.bitmap(corner, icon, kIconWidth, ink, scale);
}

} // namespace sw::console
