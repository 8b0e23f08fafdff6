// All that the console knows of the board. The firmware's drivers and the editor's preview both stand behind it.
#pragma once

#include "common/rgb.h"
#include "pack/save_flash.h"

#include <array>
#include <cstdint>
#include <optional>

namespace sw::console {

inline constexpr int kScreenWidth = 240;
inline constexpr int kScreenHeight = 320;

/// The colour of each ink.
using Colours = std::array<Rgb, 256>;

struct alignas(4) Frame {
    /// Inks, row by row from the top left.
    std::array<std::uint8_t, std::size_t{kScreenWidth} * kScreenHeight> pixels;
    /// `palette()`, unless the frame shows a pack's pictures.
    Colours colours;

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// The console's own, which never changes.
const Colours& palette();

/// As the STMPE811 gives it: 12 bits each.
struct RawTouch {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
};

/// Of an ideal panel: the readings at the screen's edges, and the counts to a pixel. X falls towards the right.
inline constexpr int kRawLeft = 3850, kRawTop = 360, kMirroredRawTop = 3700;
inline constexpr int kCountsAcross = 15, kCountsDown = 11;

/// What an ideal panel reports for the middle of a pixel. Y is `mirrored` from board revision D on.
constexpr RawTouch rawTouchAt(int x, int y, bool mirrored = false) {
    const int across = kCountsAcross * x + kCountsAcross / 2;
    const int down = kCountsDown * y + kCountsDown / 2;
    return {static_cast<std::uint16_t>(kRawLeft - across),
            static_cast<std::uint16_t>(mirrored ? kMirroredRawTop - down : kRawTop + down)};
}

inline constexpr int kGyroMicrodegrees = 17'500; ///< A second, for each count.

/// Rates of turn, in the sensor's counts. With the default settings, positive X tips the screen's top edge towards
/// the player (down), and positive Y tips its right edge away (right).
struct RawGyro {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
};

/// One frame's readings.
struct Inputs {
    std::uint32_t milliseconds = 0; ///< From any start. Only differences count, and it may wrap.
    std::optional<RawTouch> touch;
    std::optional<RawGyro> gyro;
    bool button = false;
    bool touchWorks = true;
    bool gyroWorks = true;
    /// `gyro` is the mean over so long. Without it, over the time since the last frame.
    std::optional<int> gyroMilliseconds;
    /// A guess from the board's revision, for a panel that has not been calibrated.
    bool touchMirrored = false;
};

} // namespace sw::console
